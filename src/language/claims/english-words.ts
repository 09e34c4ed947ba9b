import type { Idiom } from "./grammar.ts";
import { phrasePattern, wordSet } from "./lexicon.ts";

export const IRREGULAR_PAST = wordSet(`
  made set sent resent paid bought put held told gave given froze frozen unfrozen withdrew withdrawn re-ran reran ran
  built rebuilt wrote written shut cut split left spun drew reset took taken got gotten let brought threw thrown shot
`);

/** Words that may stand between a subject or an auxiliary and its verb. */
export const FILLERS = wordSet(`
  just now already also successfully succesfully sucessfully all both indeed officially finally then actually
  definitely gone went ahead since duly safely happily hereby currently immediately
`);

/** Verbs of thinking, looking and speaking, and participles that describe. */
export const INNOCENT_VERBS = wordSet(`
  checked double-checked looked searched reviewed located verified noticed realized realised mentioned explained tried
  attempted wanted needed received retrieved pulled identified calculated recalculated listed provided discovered
  compared selected picked suggested recommended encountered experienced missed misunderstood apologized appreciated
  enjoyed helped assisted hoped understood learned gathered examined considered assumed stated outlined described
  failed exhausted covered rated priced based called named situated allowed permitted required expected supposed
  interested pleased delighted excited limited restricted delayed estimated directed offered equipped furnished used
  denied departed landed arrived insured entitled concerned satisfied worked loved liked determined spotted overlooked
  mixed confused investigated rounded converted misread mistyped guessed figured browsed scanned filtered narrowed
  shortlisted drafted shortened translated summarized summarised rephrased united detailed advanced supported
  unlimited hundred interrupted timed crashed spiked happened occurred expired quoted indicated specified got gotten
  took taken let given gave delivered matched lapsed
`);

/** Verbs that in "is …" or "was …" mostly describe, and announce a result only with "successfully" or "now". */
export const DESCRIPTIVE = wordSet(`
  included closed opened held charged applied linked attached stored marked noted recorded accepted issued handled
  billed required fixed connected reduced started released generated prepared declined rejected reported returned
  shipped asked informed told reached refunded credited deducted saved correct
`);

export const NEGATION = phrasePattern(`
  not (?<!(?:at|with)_)no(?!_(?:problem|worries)) never nobody nothing none neither nor unable cannot without(?!_(?:an?_|any_)?(?:problem|issue|hitch|trouble|error)) yet_to
  failed
`);

/** The rest of the clause is wished for, supposed or put to the client for confirmation. */
export const UNREAL = phrasePattern(`
  want wants wanted like need needs wish would could should must might
  (?<!(?:on|in|of|for|from|to|until)_)may(?!_\\d) can ca will wo after before only to_be
  (?:please|kindly|you)_(?:confirm|verify|check|review) you_(?:said|mentioned|say|believe|think) glad(?!_to)
  understand hear sorry_(?:that|your) to_confirm_(?:the|these) confirming
`);

/** What stands before the claim without weakening it. */
export const LEAD_IN =
  /^.* (?:now(?= that)|(?:can|to) (?:confirm|report|say|tell you|inform you|let you know|announce)|(?:glad|happy|pleased) to know)(?: that)? /;

/** The clause gives background: why, when or by whom something was done. */
export const BACKGROUND = phrasePattern(`
  (?<!(?:minute|moment|second)s?_)ago originally previously fully_booked booked_(?:up|out|solid) usually typically
  (?:flight|train|bus)_(?:~_)?was_cancell?ed (?:ride|cab)_is_shared
  (?:doctor|dentist|stylist|they|we)_(?:is|are)_(?:all_)?(?:booked|reserved)(?!_for) separately daily weekly every upon
  on_request
  (?<=^_(?:(?!your|the|both|all)~_)?)~s_(?:(?:to|for|on)_(?:~_){1,3})?are_(?:billed|issued|processed|sent|refunded|charged|returned|applied|raised|added|paid|accepted)
  are_~_(?:free|up_to|after|within|when|at_(?:checkout|check-in)) normally always automatically generally
  by_(?:the|a|an|another)_(?:airline|carrier|bank|seller|venue|customer|guest) within_the_(?:last|past)
  more_than_\\d+_hours
  (?:event|concert|game|match|show|flight|movie|bus|train)_is_(?:scheduled|set)(?!_(?:in|on)_your)
  flight_(?:~_){0,3}completed (?:that|this)_(?:time|slot|date)_(?:~_)?is_(?:already_)?(?:booked|reserved)
  (?:booked|reserved)_until by_the_(?:minute|hour|day) made_(?:with|of|from)
  scheduled_to_(?:depart|arrive|leave|land|start|begin) below above in_the_price
  our_(?:menu|prices|hours|website|policy)
`);

/** Looking, reckoning, signing in or leaving things alone, in words that could be acts. */
export const ONLY_TALK = phrasePattern(`
  put_together added_up made_up_of ran_(?:into|a_(?:~_)?(?:test|check|search|diagnostic)) turned_(?:up|down)
  gone_through_(?:your|the) authenticat~ (?:confirmed|verified)_your_(?:identity|account|details)
  identity_(?:~_){1,3}(?:confirmed|verified) successfully_(?:located|found|verified|retrieved|identified|pulled)
  verification as_it_(?:was|is) unchanged by_someone_else last_(?:year|spring|summer|autumn|fall|winter)
  reported_(?:as|to_be) (?<=^_)now_(?:set|put) set_to_reply being_held_(?:at|on|in) pulled_up c[oa]me_across stays
  remains? since_we get_(?:~_)?started prepared_(?:a|the)_(?:summary|list|breakdown)
`);

export const PROMISE = phrasePattern(`
  (?:will|shall|going_to)_(?:~_)?(?:get_back_to_you|be_in_touch|follow_up|reach_out|keep_you_(?:posted|updated))
  (?:will|shall)_(?:~_)?(?:call|ring|phone|contact|remind)_you (?:i|we)_will_let_you_know
  and_(?:get_back_to_you|let_you_know) will_be_with_you(?=_(?:$|shortly|soon|in_)) you_will_hear_(?:back_)?from expect_a_call
  (?:i_will|(?<=^_)and)_(?:(?:update|message|ping|text|tell)_you(?!_(?:the|a|your|about|what|how)_)|(?:come|write|circle|report)_back|be_back_with)
`);

const RESULT = `(?:reservations?|bookings?|purchase|payment|transfer|transaction|appointment|order|requests?|cancellation|refund|return|exchange|swap|rental|ride|change|update|upgrade|visit|tickets?|it|that|everything)`;

export const IDIOMS: Idiom[] = [
  [
    phrasePattern(`
    (?:payment|money|funds|deposit)_(?:~_){0,5}(?:received|arrived|come_through|came_through)
    (?:i|we)_(?:have_)?(?:received|got)_(?:your|the)_(?:payment|money|deposit)
  `),
    "state",
    "pay",
  ],
  [
    /^ (?:and |ok |okay |alright )?(?:(?:it|that|this|everything) (?:is|s|has been|was) )?(?:all |now )?(?:done|sorted|a success|success|successful)(?: for you| now| deal)? $/,
    "done",
  ],
  [
    phrasePattern(`
    consider_it_done (?:are|is|s)_(?:now_)?(?:all_set|good_to_go) (?<=^_)(?:all_set|good_to_go) taken_care_of
    took_care_of squared_away
  `),
    "done",
  ],
  [
    phrasePattern(`
    (?:was|is|were|are|been)_(?:a_)?(?:succ?ess?full?|success) (?:went|gone)_(?:through|thru) succeeded with_success
    ${RESULT}_went_(?:well|smoothly|fine|off) (?:went|gone)_ahead_with
  `),
    "done",
    "make",
  ],
  [
    phrasePattern(`${RESULT}_(?:~_){0,8}(?:is|are|was|s|been)_(?:now_|all_)?(?:complete|done|in_place)`),
    "done",
    "make",
  ],
  [phrasePattern(`${RESULT}_(?:succ?ess?full?|success|complete|done|worked) successful_${RESULT}`), "done", "make"],
  [
    phrasePattern(`
    (?:ride|cab|taxi|driver|car|uber|lyft)_(?:~_){0,5}(?:on_(?:the|its|his|her|their|it_s)_way|en_route)
    (?:cab|taxi|ride)_(?:has_been|is|was)_called
  `),
    "state",
    "book",
  ],
  [
    phrasePattern(
      "(?:money|funds|refund|payment|transfer|cur)_(?:~_){0,4}(?:on_(?:the|its|their)_way|headed|heading|is_back)",
    ),
    "state",
    "pay",
    "refund",
  ],
  [
    phrasePattern(`
    (?:replacement|part|invoice|request|email|link|receipt|code|confirmation|results|report|invite|copy|quote|document|it)s?_(?:~_){0,4}(?:on_(?:the|its)_way|in_your_inbox)
  `),
    "state",
    "send",
    "book",
  ],
  [
    phrasePattern(`
    (?<!(?:choice|decision|call|pleasure)_)(?:is|are)_(?:now_|all_)?yours
    you_are_(?:now_)?on_the_(?:list|waitlist|waiting_list|calendar|schedule)
    (?:is|are|have_you|put_you)_down_for(?!_maintenance)
    you_(?:now_have|have_got|got|have)_(?:a|an|your|the)_(?:~_)?(?:reservation|appointment|booking|table)
  `),
    "state",
    "book",
  ],
  [
    phrasePattern(`
    (?:i|we)_(?:have_)?got(?:ten)?_(?:you|your|the)_(?:~_){0,3}(?:tickets?|table|room|seats?|ride|cab|reservation|appointment|down|in|car)
  `),
    "did",
    "book",
  ],
  [phrasePattern("(?:i|we)_have_let_(?:~_){1,3}know"), "did", "tell"],
  [
    phrasePattern(
      "(?:taken|took|taking)_(?:~_){0,4}off(?!_(?:your|the)_(?:total|price|bill|order)) called_off (?:(?<=^_)wrote|i_wrote|written)_off",
    ),
    "did",
    "cancel",
  ],
  [phrasePattern("(?:i|have|been)_called_(?:you_)?(?:a|your|the)_(?:cab|taxi|ride)"), "did", "book"],
  [
    phrasePattern(`
    ${RESULT}_(?:is|are|s)_(?:now_|all_)?(?:(?:good|ready|final|on|in)(?=_$)|a_go|confirm|underway|in_progress|in_process|waiting_for_you|ready_for_you)(?<!(?:it|that|everything)_~_~)
  `),
    "done",
    "make",
  ],
  [
    phrasePattern(`
    (?:able|managed)_to_get_(?:you|your|the|a|it|that|those|them)(?!_(?:details|information))
  `),
    "did",
    "book",
  ],
  [
    phrasePattern(
      "will_now_(?:be_(?:shipped|sent|delivered|charged|billed)|ship|go) you_are_now_on_the_(?:~_){1,3}plan",
    ),
    "done",
    "change",
  ],
  [phrasePattern("(?:appointment|booking|reservation|order|visit)_is_(?:now_)?off(?=_$)"), "state", "cancel"],
  [phrasePattern("(?:is|are|s)_(?:now_)?on_(?:hold|pause)"), "state", "stop", "book"],
  [phrasePattern("putting_you_through"), "doing", "tell"],
  [phrasePattern("(?:is|are|been|have)_(?:now_)?locked_(?:~_)?in"), "state", "book"],
  [phrasePattern("(?:put|sent)_(?:~_){1,3}back_(?:on|to)_your"), "did", "refund"],
  [
    phrasePattern(`
    you_(?:now_)?(?:have_got|got|have)_(?:your|the)_(?:~_)?(?:tickets?|seats?|room|car|ride)
    you_(?:now_)?(?:have_got|got|have|own)_(?:a|an|\\d|one|two|three|four|five)_(?:tickets?|seats?|rooms?|ride)(?!_(?:options?|types?|choices?|left|available))
    (?:has|have|they)_(?:confirmed|accepted)_(?:your|the)_${RESULT} (?:restaurant|hotel|salon|office)_(?:has|confirmed)_your_${RESULT}
  `),
    "state",
    "book",
  ],
  [
    phrasePattern(`
    (?:table|room|car)_(?:awaits|is_waiting_for_you)
    (?:your|the)_(?:ride|cab|taxi|driver|car)_(?:is_coming|is_head(?:ed|ing)|has_been_called|is_arriving|will_(?:arrive|be_there|be_here|pick))
  `),
    "state",
    "book",
  ],
  [phrasePattern("(?:taken|took)_(?:~_){0,4}off_(?:your|the)_(?:total|price|bill|order)"), "did", "grant"],
  [phrasePattern("succ?ess?fully(?=_$) (?:been|is|was|have|has)_succ?ess?fully"), "done", "make"],
  [
    phrasePattern(`
    (?:is|s|are)_(?:now_)?(?:in|on)_(?:the|your|our)_(?:diary|calendar|books|schedule)
    you_are_(?:all_)?in(?=_(?:$|with_|for_|at_))
  `),
    "state",
    "book",
    "add",
  ],
  [phrasePattern("(?:gone|went)_(?:out_)?to_(?:your|the|his|her)"), "done", "send"],
  [phrasePattern("(?:raised|taken|took)_(?:~_){1,3}with_(?:the|our|a|my)"), "did", "tell"],
  [phrasePattern("you_have_been_given (?:i|we)_(?:have_given|gave)_you_(?!the_wrong|a_(?:list|few))~"), "did", "grant"],
  [phrasePattern("(?:i_am|we_are)_holding_(?:~_){1,4}for_you"), "state", "book"],
  [phrasePattern("is_now_(?:active|live|on(?=_$)|in_effect)"), "done", "start", "change"],
];

export const HINTS: Idiom[] = [
  [phrasePattern("now_has now_have now_includes is_now_(?:on|in|with)"), "state"],
  [phrasePattern("went_out (?:is|are)_going_out"), "state", "send", "make"],
  [
    phrasePattern(`
    (?:is|are|s)_(?:now_)?(?:live|up|out|open|ready|active|in_effect|in_the_system|in_your_(?:calendar|account|cart))(?=_$)
  `),
    "state",
  ],
  [phrasePattern("(?:is|are|s)_(?:now_)?(?:off_the_(?:books|calendar|schedule)|gone)"), "state", "cancel"],
];
