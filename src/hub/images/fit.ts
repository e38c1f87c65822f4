import * as photon from '@silvia-odwyer/photon-node';
import { imageMeta } from 'image-meta';

/** Claude Code silently skips a larger file that a prompt names. */
const LARGEST_ATTACHED = 256 * 1024;
/** The size that Claude Code would scale an image down to anyway. */
const LONGEST_EDGE = 2000;
const QUALITIES = [80, 55];
/** Decoding takes some 12 bytes for each. */
const MOST_PIXELS = 64e6;

export type Fit =
  { outcome: 'fits' | 'damaged' | 'too-many-pixels' } | { outcome: 'shrunk'; jpeg: string };

/** Decodes even an image that fits, because Claude Code skips a damaged one as silently. */
export function fitImage(bytes: Uint8Array): Fit {
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes);
    if (width * height > MOST_PIXELS) return { outcome: 'too-many-pixels' };
    const image = photon.PhotonImage.new_from_byteslice(bytes);
    if (bytes.length <= LARGEST_ATTACHED) return { outcome: 'fits' };
    const jpeg = shrunk(upright(onWhite(scaled(image, LONGEST_EDGE)), orientation));
    return { outcome: 'shrunk', jpeg: Buffer.from(jpeg).toString('base64') };
  } catch {
    return { outcome: 'damaged' };
  }
}

/** Gives up quality before size, since small text survives that better. */
function shrunk(image: photon.PhotonImage): Uint8Array {
  for (let edge = longestEdgeOf(image); ; edge *= 0.8) {
    const smaller = scaled(image, edge);
    for (const quality of QUALITIES) {
      const jpeg = smaller.get_bytes_jpeg(quality);
      if (jpeg.length <= LARGEST_ATTACHED) return jpeg;
    }
  }
}

const longestEdgeOf = (image: photon.PhotonImage) =>
  Math.max(image.get_width(), image.get_height());

function scaled(image: photon.PhotonImage, edge: number): photon.PhotonImage {
  const scale = edge / longestEdgeOf(image);
  if (scale >= 1) return image;
  const to = (length: number) => Math.max(1, Math.round(length * scale));
  const filter = photon.SamplingFilter.CatmullRom;
  return photon.resize(image, to(image.get_width()), to(image.get_height()), filter);
}

/** JPEG has no transparency, which would come out black, and hide black text. */
function onWhite(image: photon.PhotonImage): photon.PhotonImage {
  const pixels = image.get_raw_pixels();
  for (let at = 0; at < pixels.length; at += 4) {
    const opacity = (pixels[at + 3] ?? 255) / 255;
    for (let channel = at; channel < at + 3; channel++) {
      pixels[channel] = 255 - (255 - (pixels[channel] ?? 0)) * opacity;
    }
    pixels[at + 3] = 255;
  }
  return new photon.PhotonImage(pixels, image.get_width(), image.get_height());
}

/** A camera stores a picture as its sensor lay, with an Exif orientation that the new file lacks. */
function upright(image: photon.PhotonImage, orientation: number): photon.PhotonImage {
  const turned = orientation >= 5 ? transposed(image) : image;
  if ([2, 3, 6, 7].includes(orientation)) photon.fliph(turned);
  if ([3, 4, 7, 8].includes(orientation)) photon.flipv(turned);
  return turned;
}

/** Photon's `rotate` shears, and is inexact even for a right angle. */
function transposed(image: photon.PhotonImage): photon.PhotonImage {
  const [width, height] = [image.get_width(), image.get_height()];
  const from = new Uint32Array(image.get_raw_pixels().buffer);
  const to = from.map((_, at) => from[(at % height) * width + Math.floor(at / height)] ?? 0);
  return new photon.PhotonImage(new Uint8Array(to.buffer), height, width);
}
