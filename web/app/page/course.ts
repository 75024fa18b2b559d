/** What the site generator tells each page; see web/site/page.go. */
export const course: {
  /** This page's name, without .html. */
  page: string;
  /** The names of the pages that hold lessons. */
  lessons: string[];
  /** The address of each file that cells may read. */
  files: Record<string, string>;
  /** The file, beside the script, that describes the library. */
  help: string;
} = JSON.parse(document.getElementById("page:course")?.textContent ?? "");

// A blob worker cannot resolve relative addresses.
for (const [name, address] of Object.entries(course.files)) course.files[name] = new URL(address, location.href).href;
