import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "./fields";
import { Icon } from "./Icon";
import "./tabs.css";

interface TabsProps<T> {
  label: string;
  tabs: readonly Option<NoInfer<T>>[];
  value: T;
  onChange: (value: T) => void;
  /** The content of the chosen tab. */
  children?: ComponentChildren;
}

export function Tabs<T extends string>({ label, tabs, value, onChange, children }: TabsProps<T>) {
  const id = useId();
  const step = (event: KeyboardEvent, index: number) => {
    const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const tab = offset && tabs.at((index + offset) % tabs.length);
    if (!tab) return;
    event.preventDefault();
    event.stopPropagation();
    onChange(tab.value);
    document.getElementById(id + tab.value)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={id + tab.value}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            tabIndex={tab.value === value ? 0 : -1}
            // A click leaves the focus alone, so that the arrow keys go on stepping through the moves.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onChange(tab.value)}
            onKeyDown={(event) => step(event, index)}
          >
            {tab.icon && <Icon name={tab.icon} />}
            {tab.label}
          </button>
        ))}
      </div>
      {children && (
        <div class="tab-panel" role="tabpanel" aria-labelledby={id + value}>
          {children}
        </div>
      )}
    </>
  );
}
