import { Box } from "./Box.jsx";
import { Link } from "./Link.jsx";
import "./words.js";

/** @param {{link?: string, brought?: string | Blob}} props an address to open, or something to read at once */
export default function Import({ link, brought }) {
  return link ? <Link key={link} link={link} /> : <Box brought={brought} />;
}
