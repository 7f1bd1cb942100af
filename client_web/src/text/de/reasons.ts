import type en from "../en/reasons";

const trumps = (count: number) => (count === 1 ? "ein Trumpf" : `${count} Trümpfe`);
const cards = (count: number) => (count === 1 ? "eine Karte" : `${count || "keine"} Karten`);
const losers = (count: number) =>
  count === 1 ? "eine Verlustkarte" : `${count || "keine"} Verlustkarten`;
const are = (count: number) => (count === 1 ? "ist" : "sind");
const lying = (count: number) => (count ? `, es liegen ${count} Augen` : "");
const fewLying = (count: number) => (count ? `nur ${count} Augen` : "keine Augen");
const withAces = (count: number) => ["ohne Ass", "mit einem Ass"][count] ?? `mit ${count} Assen`;
const andAces = (count: number) => `und ${withAces(count).replace(/^mit /, "")}`;
const withJacks = (count: number, jacks: string) =>
  [`ohne ${jacks}`, `mit einem ${jacks}`][count] ?? `mit ${count} ${jacks.replace(/r$/, "rn")}`;
const withBoth = (jackCount: number, jacks: string, aces: number) =>
  `${withJacks(jackCount, jacks)} ${jackCount ? andAces(aces) : `und ${withAces(aces)}`}`;
const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export default {
  trumps: "Trumpf",
  themes: {
    bidding: "Das Blatt einschätzen",
    overbidding: "Überreizen",
    hand_games: "Hand oder Skat",
    choosing_game: "Die Trumpffarbe wählen",
    grand: "Grand",
    discarding: "Drücken",
    drawing_trumps: "Trumpf ziehen",
    smearing: "Schmieren",
    leading: "Ausspielen",
    taking_tricks: "Stechen oder abwerfen",
    keeping_cards: "Die richtigen Karten halten",
    counting: "Mitzählen",
    null: "Null",
  },
  reasons: {
    good_suit: (f) =>
      `${f.game} mit ${f.count} Trümpfen ${andAces(f.otherCount)} im Beiblatt: Das ist ein Spiel, und es reicht bis ${f.value}.`,
    good_grand: (f, jacks) =>
      `${capital(withBoth(f.count, jacks, f.otherCount))} steckt ein Grand drin. Der zählt ${f.value}.`,
    good_null: (f) =>
      f.count
        ? `Das ist ein Nullblatt: Nur ${f.count === 1 ? "eine Farbe ist" : `${f.count} Farben sind`} nicht dicht.`
        : "Der Null ist dicht: Du kommst in jeder Farbe drunter.",
    few_trumps: (f) =>
      `Selbst deine längste Farbe bringt nur ${f.count} Trümpfe. Das ist zu wenig.`,
    few_top_cards: (f, jacks) =>
      `${f.game} ${withBoth(f.count, jacks, f.otherCount)} im Beiblatt ist zu dünn.`,
    beyond_value: (f) =>
      `${f.game} reicht mit Skat nur bis ${f.value}. Darüber kannst du dich überreizen.`,
    distrust_without: (f) =>
      `Trau dem „ohne ${f.count}“ nicht: Liegt der Alte im Skat, zählt ${f.game} nur noch ${f.value}.`,
    hand_reaches_bid: (f) =>
      `So wie das Blatt steht, reicht ${f.game} nur als Handspiel: Dann zählt es ${f.value}.`,
    needs_no_skat: (f) =>
      `Bei ${f.game} hast du ${f.count ? "nur " : ""}${losers(f.count)} im Beiblatt. Spiel Hand, das bringt eine Stufe mehr.`,
    skat_helps: (f) =>
      `Bei ${f.game} hast du ${losers(f.count)} im Beiblatt. Nimm auf, dann kannst du zwei drücken.`,
    reaches_bid: (f) =>
      `${f.game} zählt ${f.value} und deckt den Reizwert. Das andere Spiel zählt nur ${f.otherCount}.`,
    more_trumps: (f) =>
      `Spiel die Länge: Bei ${f.game} hast du ${f.count} Trümpfe statt ${f.otherCount}.`,
    more_side_aces: (f) =>
      `Bei ${f.game} hast du genauso viele Trümpfe und ein Ass mehr im Beiblatt.`,
    worth_more: (f) =>
      `${f.game} hat genauso viele Trümpfe und zählt ${f.value} statt ${f.otherCount}.`,
    weak_grand: (f, jacks) =>
      `Ein Grand ${withBoth(f.count, jacks, f.otherCount)} steht auf wackligen Beinen.`,
    null_has_gaps: (f) => `Dieser Null ist in ${f.suit} nicht dicht.`,
    keep_trumps: (f) => `Trumpf drückt man nicht: ${f.other} bleibt auf der Hand.`,
    keep_ace: (f) => `${f.other} bleibt auf der Hand: Ein Ass soll seinen Stich machen.`,
    discard_bare_ten: (f) =>
      `Drück die ${f.card}. Blank fällt sie unter das Ass, im Skat sind die zehn Augen sicher.`,
    discard_to_void: (f) => `Drück dich in ${f.suit} frei, dann kannst du die Farbe stechen.`,
    keep_ten_guarded: (f) => `Stell die ${f.card} nicht blank: Das Ass ist draußen.`,
    discard_points: (f) =>
      `Was im Skat liegt, ist deins: Drück ${f.count} Augen statt ${f.otherCount}.`,
    keep_long_suit: (f) =>
      `Lass deine ${f.count} Karten in ${f.suit} beisammen: Eine lange Farbe macht die späten Stiche.`,
    discard_losers: (f) => `So hast du ${losers(f.count)} im Beiblatt statt ${f.otherCount}.`,
    close_suit: (f) => `So bleibt dir in ${f.suit} keine Verlustkarte.`,
    discard_gap: (f) => `So gedrückt bist du in ${f.suit} dicht.`,
    draw_trumps: (f) => `Zieh Trumpf: Es ${are(f.count)} noch ${trumps(f.count)} draußen.`,
    jacks_first: (f, jacks) =>
      `Erst die ${jacks} ziehen: Noch ${f.count === 1 ? "ist einer draußen, der" : `sind ${f.count} draußen, die`} deine Farben stechen ${f.count === 1 ? "kann" : "können"}.`,
    trumps_are_gone: (f) => `Die Gegenpartei hat keinen Trumpf mehr: ${f.other} kann warten.`,
    top_trump: (f) => `${f.card} ist der höchste Trumpf im Spiel: Zieh von oben.`,
    cheap_trump: (f) =>
      `${f.other} ist nicht der höchste Trumpf. ${f.card} setzt weniger Augen aufs Spiel.`,
    spare_trumps: (f) =>
      `Dir ${f.count === 1 ? "bleibt" : "bleiben"} ${trumps(f.count)}, draußen ${are(f.otherCount)} ${trumps(f.otherCount)}: Spiel Farbe und halte Trumpf zum Stechen.`,
    lead_no_trump: (f) =>
      `Trumpf ziehen ist Sache des Alleinspielers: Spiel Farbe, ${f.other} bleibt auf der Hand.`,
    cash_top_card: (f) =>
      `${f.card} ist hoch: Hol dir den Stich. ${f.other} kann geschlagen werden.`,
    would_be_trumped: (f) => `Ein Gegner ist in ${f.suit} frei: ${f.other} kann gestochen werden.`,
    make_declarer_trump: (f) =>
      `Der Alleinspieler ist in ${f.suit} frei: Spiel die Farbe an, dann muss er stechen oder euch den Stich lassen.`,
    partner_can_trump: (f) =>
      `Dein Partner ist in ${f.suit} frei: Spiel die Farbe an, dann kann er stechen oder schmieren.`,
    change_suit: (f) => `In ${f.suit} sind Ass und Zehn gefallen: Wechsle die Farbe.`,
    short_way_long_suit: (f) =>
      `Kurzer Weg, lange Farbe: Der Alleinspieler sitzt in der Mitte, und in ${f.suit} hast du ${f.count} Karten.`,
    long_way_short_suit: (f) =>
      `Langer Weg, kurze Farbe: Der Alleinspieler sitzt hinten, und in ${f.suit} hast du nur ${cards(f.count)}.`,
    ace_waits_for_ten: (f) => `Die ${f.suit}-Zehn ist noch draußen: Lass das Ass auf sie warten.`,
    lead_few_points: (f) =>
      `${f.other} kann geschlagen werden: Trag dem Gegner die Augen nicht hin.`,
    lead_long_suit: (f) => `Spiel deine lange Farbe: In ${f.suit} hast du ${f.count} Karten.`,
    few_left_to_follow: (f) =>
      `In ${f.suit} ${f.count > 1 ? "sind" : "ist"} ${f.count ? `nur noch ${cards(f.count)}` : "nichts mehr"} draußen: ${f.other} wird leicht gestochen.`,
    lose_trick_early: (f) =>
      `Gib den Stich früh ab: In ${f.suit} sind noch ${f.count} Karten draußen, und wer bedienen muss, kann schlecht schmieren.`,
    run_trumps: (f) =>
      `Trumpf ist raus, aber spiel weiter ${f.card}: Vielleicht wirft die Gegenpartei falsch ab.`,
    reach_goal: (f) => `Zähl mit: ${f.card} bringt deine Partei auf mindestens ${f.count} Augen.`,
    reach_schneider: (f) =>
      `Zähl mit: ${f.card} bringt deine Partei auf mindestens ${f.count} Augen, die andere bleibt Schneider.`,
    escape_schneider: (f) =>
      `Zähl mit: ${f.card} bringt deine Partei auf mindestens ${f.count} Augen und damit aus dem Schneider.`,
    escape_schwarz: (f) => `Deine Partei hat noch keinen Stich: ${f.card} macht diesen sicher.`,
    keep_spitze: (f) => `${f.other} ist deine Spitze und muss den letzten Stich machen.`,
    smear: (f) => `Dein Partner hat den Stich, also schmieren: ${f.card}.`,
    smear_on_top_card: (f) =>
      `Dein Partner hat die höchste Karte der Farbe gelegt, also schmieren: ${f.card}.`,
    smear_for_partner: (f) =>
      `Dein Partner sitzt hinten und kann den Stich noch holen, also schmieren: ${f.card}.`,
    take_trick: (f) => `Übernimm${lying(f.count)}: ${f.card} geht drüber, ${f.other} nicht.`,
    trump_in: (f) => `Hier wird gestochen${lying(f.count)}: ${f.card}.`,
    secure_trick: (f) => `${f.card} macht den Stich sicher, ${f.other} nicht.`,
    bring_home: (f) => `Der Stich ist dir sicher: Bring mit ${f.card} die Augen heim.`,
    win_cheaply: (f) => `${f.card} geht auch drüber, und ${f.other} bleibt dir.`,
    leave_to_partner: (f) => `Dein Partner hat den Stich schon: ${f.other} wäre verschenkt.`,
    declarer_in_middle: (f) => `${f.card} bringt den Alleinspieler im nächsten Stich in die Mitte.`,
    throw_off: (f) =>
      `Es liegen ${fewLying(f.count)}, also nicht stechen, sondern abwerfen: ${f.card}.`,
    let_it_go: (f) => `Es liegen ${fewLying(f.count)}: Bleib drunter, dann bleibt dir ${f.other}.`,
    give_few_points: (f) => `Der Stich liegt beim Gegner: ${f.other} schenkt ihm Augen.`,
    risk_few_points: (f) =>
      `Hinter dir sitzt noch ein Gegner, und der Stich ist nicht sicher: ${f.other} ist dafür zu schade.`,
    guard_ten: (f) =>
      `${f.other} deckt deine Zehn, und das Ass ist noch draußen. Stell sie nicht blank.`,
    keep_top_card: (f) => `${f.other} ist hoch und zu schade zum Zugeben.`,
    void_suit: (f) => `Mach dich in ${f.suit} frei, dann kannst du die Farbe stechen.`,
    keep_higher: (f) => `${f.other} holt den Stich auch nicht: Behalte die stärkere Karte.`,
    keep_their_suit: (f) =>
      `Halte ${f.suit}, davon kann die Gegenpartei noch haben. ${f.card} kann weg: Die Farbe hat sie nicht mehr.`,
    keep_guarded_card: (f) =>
      `${f.other} ist besetzt, und nur eine Karte der Farbe ist höher: Das kann noch ein Stich werden.`,
    make_them_pay: (f) =>
      `Mach den Stich nicht billig: ${f.card} hat in der Farbe nur ${cards(f.count)} über sich.`,
    play_top_card: (f) =>
      `${f.card} ist hoch, also rauf damit. Sonst holt der Gegner den Stich vielleicht in der Farbe.`,
    null_stay_under: (f) => `Bleib drunter: ${f.other} ginge drüber.`,
    null_shed_high: (f) => `${f.card} geht jetzt gefahrlos weg. Die kleine Karte brauchst du noch.`,
    null_shed_gap: (f) => `Wirf ab, womit man dich fangen kann: ${f.card}.`,
    null_play_low: (f) =>
      `Spiel klein: ${f.card} hat draußen ${cards(f.count)} unter sich, ${f.other} ${cards(f.otherCount)}.`,
    null_no_free_discard: (f) =>
      `Der Alleinspieler ist in ${f.suit} frei und würde darauf seine schlechteste Karte los.`,
    null_void_suit: (f) => `Mach dich in ${f.suit} frei, dann kannst du darauf abwerfen.`,
    null_keep_low: (f) => `Wirf die hohe Karte ab: ${f.other} kommt leichter drunter.`,
    ramsch_stop_durchmarsch: (f) =>
      `Einer hat bisher alle Stiche, es droht ein Durchmarsch: ${f.card} geht drüber.`,
    ramsch_stay_under: (f) => `Bleib drunter: ${f.other} geht drüber, und Augen zählen gegen dich.`,
    ramsch_give_points: (f) => `Den Stich bekommt ein anderer, also Augen rein: ${f.card}.`,
    ramsch_take_cheaply: (f) =>
      `Es liegen ${fewLying(f.count)}: Geh jetzt drüber, dann ist ${f.card} weg.`,
    ramsch_dead_suit: (f) =>
      `${f.other} kann niemand mehr bedienen: Darauf werfen die anderen ihre Augen ab.`,
    ramsch_play_low: (f) =>
      `Spiel klein: ${f.card} hat draußen ${cards(f.count)} unter sich, ${f.other} ${cards(f.otherCount)}.`,
    ramsch_few_points: (f) => `Der Stich kann bei dir bleiben: ${f.other} macht ihn teurer.`,
    ramsch_shed_high: (f) =>
      `${f.card} hat draußen ${cards(f.count)} unter sich und fängt später eher einen Stich: jetzt weg damit.`,
    ramsch_void_suit: (f) => `Mach dich in ${f.suit} frei, dann kannst du darauf abwerfen.`,
    ramsch_keep_low: (f) =>
      `${f.card} muss weg, solange die anderen noch bedienen können. ${f.other} bleibt dir zum Aussteigen.`,
  },
} satisfies typeof en;
