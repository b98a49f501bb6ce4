import type { Choices } from '../../schemas/brand/art/chance.ts';
import type { GameCategory, SlotClass } from '../../schemas/categories.ts';

/**
 * A word in English and in Bengali (model-translated). Both languages put the qualifier before the noun, so
 * titles compose alike. Every noun holds a keyword of the art composer, and no qualifier does.
 */
export type Word = readonly [en: string, bn: string];

/** What a title is made of. */
export interface Vocabulary {
  qualifiers: Choices<Word>;
  nouns: Choices<Word>;
}

/** Reads `English=Bengali` pairs separated by commas. */
function words(list: string): Choices<Word> {
  const [first, ...rest] = list.split(',').map((pair): Word => {
    const [en, bn] = pair.trim().split('=');
    if (!en || !bn) throw new Error(`"${pair}" is not an English=Bengali pair.`);
    return [en, bn];
  });
  if (!first) throw new Error('A word list is empty.');
  return [first, ...rest];
}

const vivid = words(`
  Monsoon=মৌসুমি, Saffron=জাফরানি, Moonlit=জোছনার, Velvet=মখমলি, Twilight=গোধূলির, Amber=অ্যাম্বার,
  Indigo=নীল, Copper=তামাটে, Wandering=ভবঘুরে, Whispering=ফিসফিসে, Whirling=ঘূর্ণি, Daybreak=ভোরের,
  Marigold=গাঁদা, Peacock=ময়ূর, Bazaar=বাজারের, Caravan=কাফেলার, Lotus=পদ্ম, Jasmine=জুঁই, Misty=কুয়াশার,
  Merry=হাসিখুশি, Twinkling=ঝিকিমিকি, Restless=চঞ্চল, Autumn=শরতের, Starlit=তারাভরা, Firefly=জোনাকি,
  Falcon=বাজপাখির, Banyan=বটতলার, Hilltop=পাহাড়ি, Painted=রঙিন, Daring=দুরন্ত, Nomad=যাযাবর,
  Cinnamon=দারুচিনি, Glacier=হিমবাহের, Riverside=নদীতীরের, Clockwork=কলের, Dreaming=স্বপ্নের`);

const elegant = words(`
  Velvet=মখমলি, Terrace=টেরেস, Marble=মার্বেল, Orchid=অর্কিড, Candlelit=মোমের আলোয়, Skyline=স্কাইলাইন,
  Garden=বাগান, Harbour=বন্দর, Ivory=আইভরি, Lakeside=লেকসাইড, Moonlit=জোছনার, Balcony=বারান্দা,
  Jasmine=জুঁই, Evening=সান্ধ্য, Gallery=গ্যালারি, Courtyard=আঙিনা, Satin=সাটিন, Magnolia=ম্যাগনোলিয়া,
  Rooftop=ছাদের, Veranda=দাওয়ার, Teatime=চায়ের আড্ডার, Willow=উইলো, Parlour=বৈঠকি, Opal=ওপাল`);

const marine = words(`
  Atoll=প্রবালদ্বীপের, Tidal=জোয়ারের, Seaweed=শৈবাল, Mangrove=ম্যানগ্রোভ, Moonlit=জোছনার, Monsoon=মৌসুমি,
  Glowing=দীপ্ত, Island=দ্বীপের, Indigo=নীল, Drifting=ভাসমান, Estuary=মোহনার, Whirlpool=ঘূর্ণিজলের,
  Playful=দুষ্টু, Harbour=বন্দরের, Twilight=গোধূলির, Seashell=ঝিনুক, Restless=চঞ্চল, Emerald=পান্না`);

const sporting = words(`
  Weekend=সাপ্তাহিক, Floodlit=ফ্লাডলাইট, Coastal=উপকূলীয়, Highland=পাহাড়ি, Metro=মেট্রো, Delta=বদ্বীপ,
  Summer=গ্রীষ্মের, Winter=শীতের, Harbour=বন্দর, Northern=উত্তরের, Southern=দক্ষিণের, Evening=সান্ধ্য,
  Valley=উপত্যকা, Island=দ্বীপ, Frontier=সীমান্ত, Riverside=নদীতীরের, Monsoon=বর্ষার, Sunrise=প্রভাতি`);

const timely = words(`
  Morning=সকালের, Noon=দুপুরের, Teatime=বিকেলের, Twilight=গোধূলির, Moonrise=চাঁদনি, Marigold=গাঁদা,
  Harvest=নবান্ন, Village=গাঁয়ের, Sparrow=চড়ুই, Lotus=পদ্ম, Monsoon=বর্ষার, Firefly=জোনাকি, Bazaar=বাজারের,
  Kite=ঘুড়ি, Nimble=চটপটে, Peacock=ময়ূর, Riverside=নদীতীরের, Autumn=শরতের`);

const titles = (qualifiers: Choices<Word>, nouns: string): Vocabulary => ({
  qualifiers,
  nouns: words(nouns),
});

// Nouns are used in turn, so each list alternates between motifs.
export const slotVocabulary: Record<SlotClass, Vocabulary> = {
  SM: titles(
    vivid,
    `Sevens=সেভেনস, Cherries=চেরি, Pyramid=পিরামিড, Jewels=রত্ন, Lanterns=লণ্ঠন, Bells=ঘণ্টা, Melon=তরমুজ,
    Thunder=বজ্র, Clover=ক্লোভার, Pirates=জলদস্যু, Queen=রানি, Koi=রঙিন মাছ, Knights=যোদ্ধা, Reels=রিল,
    Berries=বেরি, Dunes=বালিয়াড়ি, Sapphires=নীলা, Festival=উৎসব, Chimes=ঝংকার, Juice=শরবত, Storm=ঝড়,
    Luck=ভাগ্য, Coins=মোহর, Dragon=ড্রাগন, Gems=মণিমুক্তা, Spins=স্পিন`,
  ),
  JP: titles(
    vivid,
    'Crown=মুকুট, Vault=সিন্দুক, Mint=টাঁকশাল, Crystals=স্ফটিক, Throne=সিংহাসন, Treasure=গুপ্তধন, Trophy=ট্রফি',
  ),
  CRASH: titles(vivid, 'Rocket=রকেট, Comet=ধূমকেতু, Volt=ভোল্ট, Launch=উড়ান, Orbit=কক্ষপথ'),
  AC: titles(vivid, 'Arcade=আর্কেড, Blades=তলোয়ার, Hoops=হুপস, Pixels=পিক্সেল, Goals=গোল'),
  MINI: titles(vivid, 'Dice=পাশা, Parcel=পার্সেল, Coin Toss=টস, Wheel=চাকা, Surprise=চমক'),
  SC: titles(vivid, 'Scratch=স্ক্র্যাচ, Ticket=টিকিট'),
  VP: titles(elegant, 'Poker=পোকার, Aces=টেক্কা, Stakes=বাজি'),
  TG: titles(elegant, 'Mini Roulette=মিনি রুলেট, Solo Blackjack=সোলো ব্ল্যাকজ্যাক, Craps=ক্র্যাপস, Chips=চিপস'),
  BG: titles(timely, 'Bingo=বিঙ্গো, Bingo Hall=বিঙ্গো হল'),
};

export const categoryVocabulary: Record<Exclude<GameCategory, 'RNG'>, Vocabulary> = {
  LIVE: titles(
    elegant,
    `Roulette=রুলেট, Baccarat=বাকারা, Sic Bo=সিক বো, Holdem=হোল্ডেম, Blackjack=ব্ল্যাকজ্যাক, Wheel=চাকা,
    Andar Bahar=আন্দার বাহার, Dice=পাশা, Casino=ক্যাসিনো`,
  ),
  FISH: titles(
    marine,
    `Reef=রিফ, Shark=হাঙর, Octopus=অক্টোপাস, Treasure=গুপ্তধন, Lagoon=উপহ্রদ, Jewels=রত্ন, Kraken=ক্রাকেন,
    Koi=রঙিন মাছ, Hunter=শিকারি, Coins=মোহর, Squid=স্কুইড, Crown=মুকুট`,
  ),
  PVP: titles(
    elegant,
    `Rummy=রামি, Dominoes=ডমিনো, Ludo=লুডু, Holdem Club=হোল্ডেম ক্লাব, Teen Patti=তিন পাত্তি, Mahjong=মাহজং,
    Dice Club=পাশা ক্লাব, Kings=সাহেব`,
  ),
  SPORTS: titles(
    sporting,
    'Football=ফুটবল, Cricket=ক্রিকেট, Basketball=বাস্কেটবল, Cup=কাপ, Goals=গোল, Wickets=উইকেট, Hoops=হুপস',
  ),
  ESPORTS: titles(
    sporting,
    'Console Clash=কনসোল লড়াই, Siege=অবরোধ, Champions=চ্যাম্পিয়নস, Pixel League=পিক্সেল লিগ, Duel=দ্বৈরথ, Rockets=রকেট',
  ),
  LOTT: titles(
    timely,
    'Lotto=লটো, Raffle=র‍্যাফেল, Clover=ক্লোভার, Prize Wheel=পুরস্কারের চাকা, Draw=ড্র, Parcel=পার্সেল, Bell=ঘণ্টা',
  ),
  ELOTT: titles(timely, 'Keno=কিনো, Quick Ticket=ঝটপট টিকিট, Bolt=বিজলি, Quick Draw=ঝটপট ড্র, Surprise=চমক'),
  COCKFIGHT: titles(sporting, 'Roosters=মোরগ, Rooster Ring=মোরগের আসর, Rooster Derby=মোরগ ডার্বি'),
};
