import { unpack } from "../embed/packing";
import { t as embedding } from "../embed/phrases";
import { navigate, type PageProps } from "../shell";
import { setAddress } from "./addresses";
import { Making, type Work } from "./Making";
import { t as names } from "./names";
import { fromFiles } from "./sources";

/** Where a coach's link leads: it adds the set that the link carries, unless that is here already. */
export function SharedPage({ query }: PageProps) {
  const work: Work = async (signal) => {
    const text = await unpack(query.get("set") ?? "");
    if (text === undefined) throw embedding("damaged");
    return fromFiles([new File([text], "link")], {})(signal);
  };
  return (
    <div class="page">
      <h1>{names("sets")}</h1>
      <Making work={work} onMade={(set) => navigate(setAddress(set), { replace: true })} />
    </div>
  );
}
