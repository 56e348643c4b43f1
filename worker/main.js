// The engine's one script. As a worker it serves its own scope; in a page it waits to be given a port.
import { serve } from "./serve.js";

if (typeof document === "undefined") {
  const channel = new MessageChannel();
  // A message lets waiting calls in, without the delay that nested timers get.
  serve(self, 3, (resume) => {
    channel.port1.onmessage = resume;
    channel.port2.postMessage(null);
  });
} else {
  window.purrplex.serve = (port) => serve(port, 8, (resume) => setTimeout(resume));
}
