import { useEffect, useMemo } from "preact/hooks";
import { Button, LinkButton } from "../../ui";
import { t } from "./phrases";

export function useObjectUrl(blob: Blob | undefined): string | undefined {
  const url = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url;
}

export function Download({ url, name }: { url: string | undefined; name: string }) {
  const look = { kind: "primary", icon: "download", children: t("download") } as const;
  return url ? <LinkButton {...look} href={url} download={name} /> : <Button {...look} disabled />;
}
