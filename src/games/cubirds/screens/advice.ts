import type { Scene } from "../../../tables/tabletop.ts";
import { type FlockOption, flockOptions, merged, ownCollection, previewLay, rivalsCards } from "../rules/index.ts";
import { TRIO } from "../rules/play.ts";
import { BIRDS, countOf, type Group } from "../species.ts";
import type { Move, Refusal, SeatView } from "../types.ts";
import { Phrases } from "./phrases.ts";

/** What a flock does for the collection; "" if it brings neither victory nearer. */
function gainOf({ birds, collection, wins }: FlockOption, view: SeatView, { texts }: Phrases): string {
  const before = countOf(ownCollection(view), birds.species);
  if (wins) return texts.hint.wins;
  if (before === 0) return texts.hint.newSpecies(collection.length);
  const counts = view.options.rules === "standard" && before < TRIO;
  return counts ? texts.hint.trio(Math.min(TRIO, countOf(collection, birds.species))) : "";
}

function prospect(view: SeatView, hand: Group[], captured: Group[], say: Phrases): string {
  const { hint } = say.texts;
  const useful = flockOptions(view, hand).filter((option) => gainOf(option, view, say));
  const flock = useful.find(({ wins }) => wins) ?? useful[0];
  if (flock) return `${hint.thenFlock(say.group(flock.birds))} ${gainOf(flock, view, say)}`;
  if (hand.length === 0 && view.options.rules === "standard") return hint.mayEndRound;
  const lacking = ({ species, count }: Group): number => BIRDS[species].smallFlock - count;
  const grown = hand.filter((group) => countOf(captured, group.species) > 0 && lacking(group) > 0);
  const [nearest] = grown.sort((a, b) => lacking(a) - lacking(b));
  return nearest ? hint.closer(say.noun(nearest.species, 2), nearest.count, BIRDS[nearest.species].smallFlock) : "";
}

function explainLay({ species, fence, end }: Extract<Move, { type: "lay" }>, view: SeatView, say: Phrases): string {
  const { hint, ends } = say.texts;
  const laid = { species, count: countOf(view.hand, species) };
  const captured = previewLay(view, species, fence, end);
  const hand = merged(
    view.hand.filter((group) => group.species !== species),
    captured,
  );
  const spare = BIRDS[species].smallFlock - laid.count > 1 || countOf(ownCollection(view), species) >= TRIO;
  return [
    hint.lay(say.group(laid), ends[end], fence + 1),
    captured.length > 0 ? hint.captures(say.sentence(captured)) : hint.capturesNothing,
    prospect(view, hand, captured, say) || (spare && hint.spare),
  ]
    .filter(Boolean)
    .join(" ");
}

function explainPass(view: SeatView, say: Phrases): string {
  const { hint } = say.texts;
  const standard = view.options.rules === "standard";
  if (view.decision === "draw") {
    if (view.hand.length > 0) return hint.noDraw;
    return standard ? hint.endRound(rivalsCards(view)) : hint.newHand;
  }
  const growing =
    standard && flockOptions(view, view.hand).find((option) => option.kept === 1 && gainOf(option, view, say));
  return growing
    ? hint.waitForBig(say.noun(growing.birds.species, 2), BIRDS[growing.birds.species].bigFlock)
    : hint.noFlock;
}

export function explainMove(move: Move, scene: Scene<SeatView>): string {
  const { view } = scene;
  const say = new Phrases(scene);
  const { hint } = say.texts;
  if (move.type === "lay") return explainLay(move, view, say);
  if (move.type === "draw") return hint.draw;
  const flock =
    move.type === "flock" && flockOptions(view, view.hand).find(({ birds }) => birds.species === move.species);
  return flock
    ? `${hint.flock(say.group(flock.birds))} ${gainOf(flock, view, say) || hint.surplus}`
    : explainPass(view, say);
}

export function explainRefusal(refusal: Refusal, scene: Scene<SeatView>): string {
  const say = new Phrases(scene);
  const texts = say.texts.refusals;
  switch (refusal.reason) {
    case "notYourTurn":
      return texts.notYourTurn(scene.names[refusal.turn] ?? "");
    case "wrongDecision":
      return texts.wrongDecision[refusal.expected];
    case "notInHand":
      return texts.notInHand(say.noun(refusal.species, 2));
    case "flockTooSmall":
      return texts.flockTooSmall(say.noun(refusal.species, 2), refusal.held, refusal.needed);
    default:
      return texts[refusal.reason];
  }
}
