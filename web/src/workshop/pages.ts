import { lazily, type Page } from "../shell";
import { title } from "./title";

const WorkshopPage = lazily(async () => (await import("./WorkshopPage")).WorkshopPage);

export const pages: Page[] = [
  { path: "/workshop", component: WorkshopPage, title: () => title("workshop"), section: "/lab" },
];
