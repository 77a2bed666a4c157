// Handing a file to the user.

export function save(name: string, content: string | Blob) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Enough for a column of print at 300 dots to the inch. */
const pngScale = 4;

/** On white, since what is drawn beside a board is dark. */
export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * pngScale,
    height: image.height * pngScale,
  });
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!pen || !png)
    throw new Error("This browser cannot make a PNG of that size. Save the board as SVG.");
  return png;
}

export type PictureFormat = "svg" | "png";

export async function savePicture(name: string, svg: string, format: PictureFormat) {
  save(`${name}.${format}`, format === "svg" ? svg : await pngOf(svg));
}
