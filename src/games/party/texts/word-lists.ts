import type { Localized } from "../../../texts/unconverted.ts";

const words = (text: string): string[] => text.trim().toUpperCase().split(/\s+/);

/**
 * For Fix the word. Each list has 35 words of six letters, then 35 of seven, without accents. A word needs four letters
 * after its first that occur only once, and no one or two swaps of its later letters may give another word.
 */
export const WORD_LISTS: Localized<readonly string[]> = {
  en: words(`
    basket bridge candle castle circus crayon donkey double finger health hockey jigsaw lizard magnet marble market
    napkin orange oxygen parent pirate pocket prince radish rocket safety salmon shadow shovel sponge square trophy
    vanish walnut wizard
    balcony blanket captain chimney country diamond drawing factory feather giraffe harvest history husband ketchup
    leopard library lobster monster morning mustard ostrich peacock penguin pumpkin quarter rainbow sandbox subject
    thunder trumpet village volcano weather welcome whisper`),
  es: words(`
    abrigo abuelo azules blanco colina cuento cuerpo cumbre dibujo dulces estufa flecha frutas fuerza guante hierba
    hombre huevos juegos jungla nativo novela objeto puerta pulgar quince sombra templo tigres tijera tomate triple
    trompa vecino vuelta
    bostezo botella cerveza chispas columna cristal cumplir dibujar domingo ejemplo equipos escuela esquina gigante
    hormiga invento lechuga lenguas maestro mercado octubre ombligo peligro pescado quiosco refugio sirenas triunfo
    vampiro vecinos vestido viernes vinagre violeta volumen`),
  pt: words(`
    abrigo bronze bruxas chaves cheiro chuvas clubes cobras esfera estufa filhos frango gelado humano igreja jardim
    jovens livros objeto orelha ovelha parque pincel pontes quadro queijo quinze sangue templo treino trilha vidros
    volume xadrez zebras
    abacaxi bandeja bigodes brincar caderno cenoura coelhos cozinha cristal desenho domingo equipes espelho exemplo
    fazenda foguete formiga fraldas futebol galinha goleiro inimigo inverno joelhos morango panelas perfume pinguim
    planeta triunfo umbigos vampiro vestido vinagre vizinho`),
};
