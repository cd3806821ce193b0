import { CAPTION_FONT, INKS } from './lettering.js';

export const escapeXml = (text: string): string =>
  text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function svgFile(width: number, height: number, elements: string[], scale = 1): string {
  const attributes = [
    `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"`,
    `width="${width * scale}" height="${height * scale}"`,
    `stroke-linecap="round" stroke-linejoin="round" font-family="${CAPTION_FONT}"`,
  ];
  return `<svg ${attributes.join(' ')}>
<rect width="100%" height="100%" fill="${INKS.paper}"/>
${elements.join('\n')}
</svg>
`;
}
