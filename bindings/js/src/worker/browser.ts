import { serve } from "./serve.js";

const answer = serve(
  (url) => fetch(url),
  (reply) => postMessage(reply),
);
addEventListener("message", ({ data }) => answer(data));
