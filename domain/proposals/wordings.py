"""The ways in which a lasting fact is put, and the words that show one to be passing or about software."""

from ..language.grammar import NUMBER_WORDS
from .patterns import any_of

_COUNT = rf"(?:\d\d?|{'|'.join(NUMBER_WORDS)})"
_ENDS = r"(?=$| (?:in|on|at|near|last|this|from|with|after|and|called|named|together|now|\w+ (?:\w+ )?ago)\b)"
"""The phrase is whole: "bought a flat in Ely", and not "bought a flat white"."""
_DAYS = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"

# After "is".
STATES = any_of(rf"""
    allergic, (?:_ )?intolerant, (?:gluten|dairy|nut) free, (?:left|right) handed, (?:red green )?colou?r ?blind, deaf,
    (?:nearly |legally |partially )?(?:blind(?=$| in)|sighted), dyslexic, hard of hearing,
    (?:in|on) (?:a wheelchair|remission|recovery|dialysis|the spectrum), on the (?:_ )?(?:board|council)(?=$| of| at),
    a wheelchair user, at (?:_ ){{1,2}}(?:studying|doing), sober, teetotal, c(?:o)?eliac,
    (?:afraid|scared|terrified|frightened) of, fluent in, (?:bi|tri)lingual,
    (?:originally )?from(?! now| the (?!north|south|east|west|us|uk|states|netherlands|philippines)), born, raised,
    adopted$, named after, based (?:in|out of), married, engaged(?: to|$), divorced,
    separated(?! from (?:the|his|her) (?!wife|husband|partner)), widowed, single$, dating(?! the),
    (?:_ (?:weeks|months) )?pregnant, god(?:mother|father) to, a recovering _,
    expecting (?:a baby|twins|a boy|a girl|(?:her|his|their) (?:first|second|third)|in), due in [a-z]+$, retired,
    retiring, getting (?:married|divorced), self employed, employed (?:at|by|as), unemployed, diagnosed, diabetic,
    asthmatic, autistic, (?:turning |nearly |almost |aged )?{_COUNT}(?: _)? (?:years|months) (?:old|older|younger),
    {_COUNT} (?:ft|foot|feet)(?: _)?(?: tall)?$,
    (?:turning|nearly|almost|aged) {_COUNT}(?:$| now| and| this| next| in| on), \d\d\d ?cm,
    (?:a )?(?:_ )?(?:native|fluent) (?:_ )?speaker, retraining as, (?:a )?(?:tee|non )(?:totaller|smoker|drinker),
    (?:going out|in a relationship) with, due on \d+\w*, an only child, (?:best |old |close )?friends with,
    related to (?:me|us), in (?:med|medical|law|grad|nursing|high|primary|secondary) school, (?:a )?(?:_ )?size \d+,
    in (?:her|his|their) (?:_ )?(?:\d0s|\w+ties|year (?:at|of)), in (?:year \d+|_ grade|kindergarten|the (?:army|navy)),
    studying(?! for| the| it| in| at home| with| hard|$), majoring, training (?:to be|as|for (?:a|an|the|her|his)),
    doing (?:a|an|her|his) (?:phd|masters|mba|degree), (?:living|settled) in, working as, (?:called|named) _(?: _)?$,
    known as, claustrophobic, non ?binary, (?:type _ )diabetic
""")
TASTES = any_of(rf"""
    {_COUNT}(?:$| now| and(?! a)| this year| next), (?:my|our|the users?) (?:_ ){{0,2}}(?:lead|contact|report|mentor),
    (?:good|great|brilliant|terrible|hopeless) (?:at|with), interested in,
    (?:a )?(?:_ ){{0,3}}(?:fan|supporter|lover|nerd|buff|enthusiast|geek), into, obsessed with,
    (?:mad|crazy|passionate) about, (?:keen|big) on, fond of, sensitive to, a (?:night owl|(?:morning|cat|dog) person),
    an early (?:riser|bird), a member of, learning(?! to (?:cope|live|deal)| about| the hard| that| how the),
    (?:head|director|vp|chair|captain|president) of
""")
# After the name.
LIFE_EVENTS = any_of(rf"""
    (?:got|gets) (?:married|engaged|divorced|promoted|diagnosed), married, divorced,
    died(?! laughing| of embarr| on the (?!\d)| again), passed away, retire[ds](?! to (?:bed|the|her|his)), graduated,
    graduates, emigrated, gave birth, had (?:a|her|their) (?:baby|son|daughter|stroke|heart attack), had twins,
    turn(?:s|ed) {_COUNT}(?:{_ENDS}| next| today| yesterday| tomorrow),
    (?:started|starts|got|has|took|accepted) (?:a|her|his) (?:new )?(?:job|role|position),
    bought (?:a|an|their|her|his) (?:_ )?(?:house|flat|apartment|condo|farm|cottage){_ENDS},
    (?:quit|left|lost) (?:her|his) job,
    (?:quit|stopped|gave up|given up) (?:smoking|drinking|alcohol|meat|eating|caffeine|coffee|dairy|sugar),
    converted to \w+ism, (?:went|gone|turned|became|become) (?:vegan|vegetarian|gluten free),
    (?:split|broke|broken) up(?: with|$| in| last), (?:was|were|been) (?:born|diagnosed|promoted|widowed),
    changed (?:her|his|their) (?:name|surname), qualified as, trained as,
    (?:was|were|been|got) (?:made redundant|laid off|ordained), had (?:a|her|his) (?:hip|knee) replace\w+,
    (?:finished|completed|got|earned) (?:a|her|his) (?:phd|degree|masters|mba|doctorate|citizenship),
    (?:took|taken) up (?!the (?:offer|issue))_ing,
    (?:had|welcomed) (?:a|her|his|their) (?:first|second|third|little) (?:baby|child|kid|boy|girl),
    (?:adopted|got|rescued) (?:a|an|two) (?:_ ){{0,2}}(?:dog|cat|puppy|kitten|greyhound)s?{_ENDS},
    was (?:my|our) (?:best man|maid of honou?r)
""")
WAYS_OF_LIFE = any_of(r"""
    (?:lives?|lived|living) (?:in|at|on|near|with|alone|next|by|above|across|opposite|outside|abroad|down|just|
    _ (?:doors|minutes|miles)),
    (?:works?|worked) (?:as|at(?! the same)|for(?! (?:me|us|now|this|that|most|all|everyone)\b)|nights|shifts|weekends|
    remotely|from (?!the )_|(?:part|full) time), gr[eo]w up, comes? from, (?:studied|studies|majored)(?! the| for| it),
    (?:went|goes) to (?:_ ){0,3}(?:school|uni|university|college|church),
    speaks?(?! to| at| with| about| next| first| on), teach(?:es)?, volunteers?(?! to), coach(?:es)?, sings?, commutes?,
    smokes?, vapes?,
    (?:not|never) (?:eats?|drinks?|drives?|smokes?|swims?|celebrates?|flies|fly|have (?:kids|children|a car)), eats?,
    drinks?, keeps? (?:kosher|halal|bees|chickens|hens|goats|sheep), suffers? from, goes by, uses? (?:she|he|they) _,
    used to, uses? (?:a|an) (?:wheelchair|cane|walker|inhaler|hearing aid|walking stick|insulin pump),
    carries an (?:epipen|inhaler), takes? (?:her|his|their) (?:tea|coffee), wears?, drives? (?:a|an),
    rides? (?:a|an|horses), celebrates?, observes?, fasts?,
    gets? (?:bad |terrible |really bad )?(?:migraines|car ?sick|sea ?sick|hay ?fever|travel sick|motion sick\w*),
    ha(?:s|ve) (?:a|an) (?:_ )?(?:phd|degree|mba|doctorate|black belt|season ticket|licen[cs]e),
    has never (?:eaten|drunk|smoked|driven), needs (?:step free|wheelchair) access,
    ha(?:s|ve) (?:a|an) (?:_ )?(?:fear of|phobia|sweet tooth|allotment|pacemaker), met (?:at|in|through|on|while|when),
    served in, (?:not )?learn(?:ed|t) to (?:drive|swim|ride|read), pronounces, not work (?:on )?(?:\w+days|weekends),
    takes? (?:no )?(?:milk|sugar|tea|coffee), did (?:her|his|a) (?:phd|degree|masters), taught (?:at|in|for),
    spells (?:her|his|their), shares a (?:flat|house),
    (?:goes|go) to (?:_ ){0,3}(?:nursery|elementary|primary|mosque|synagogue|mass|temple),
    (?:can be reached|is reachable) (?:at|on), bakes?, knits?, paints?, breeds?, brews?,
    lost (?:her|his) (?:mum|mom|dad|mother|father|wife|husband)
""")
LIKINGS = any_of(r"""
    has always (?:loved|hated|liked), likes?, loves?, adores?, enjoys?, prefers?, hates?, dislikes?, loathes?, detests?,
    not (?:stand|bear|abide), swears by
""")
# After one of those: an opinion of something in the conversation.
AT_HAND = any_of(r"""
    it, this, that, these, those, them, me, you, your, my, our, how, what, option, version,
    the (?:_ )?(?:idea|new|first|second|plan|draft|look|sound|name|design|latest|last|other|one|proposal|slides|deck|
    logo)
""")
PURSUITS = any_of(r"""
    plays?, supports?, collects?, owns? (?:a|an|\d+|two|three), runs? (?:a|an|the|her|his|marathons|ultras), grows,
    practi[cs]es, (?:manages|leads|heads|chairs) (?:a|an|the|our), works? (?:in|with), speciali[sz]es in, reports to,
    (?:co )?founded, belongs to, avoids, follows (?:a|an), swims, cycles, climbs, surfs, skis, rents (?:a|an), attends,
    roots for
""")
HABITS = any_of(rf"""
    every (?!time)_, (?:on|most|at) (?:weekends|weekdays|mornings|evenings|nights|days), {_DAYS}s,
    {_DAYS} (?:nights|mornings|evenings|afternoons), (?:once|twice|times|days|nights) a (?:day|week|month|year),
    each (?:day|morning|week|month|year|summer|winter), for a living
""")
LONG_AGO = any_of(rf"""
    (?:in|since) (?:19|20)\d\d, years ago, (?:for|spent) (?:over |nearly |about )?(?:{_COUNT}|many) years,
    as a (?:child|kid|teenager|student), for (?:years|decades)
""")
# Verbs whose present tense tells of a plan, a wish or a remark, and not of a habit.
OF_THE_MOMENT = any_of("""
    needs, wants, hopes, plans, arrives, lands, leaves, comes, starts, finishes, returns, gets, goes (?:to|on|back|in),
    flies, moves, looks, sounds, feels, asks, agrees, suggests, recommends, expects, means, owes, knows, keeps _ing,
    opens, closes, ends, begins, has, was, is, does, heads, turns, brings, picks, meets, visits, sends, wishes
""")
# In a clause that could be about anything: a sign that it is about one occasion.
ONE_OCCASION = any_of(rf"""
    (?:this|that|these|it)$, ^(?:_ ){{1,3}}{_DAYS}$, ^is (?:_ ){{1,2}}the (?!outdoors)
""")
# After "Mel's".
DETAILS = any_of(r"""
    (?:birthday|bday|dob|date of birth|anniversary)(?! party| present| gift| cake| dinner| card| drinks), address,
    post ?code, zip code, e ?mail(?: address)?, (?:phone|mobile|cell)(?: number)?, number, landline, (?:nick|sur)?name,
    pronouns, size, blood (?:type|group), (?:favou?rite|fave?|go to|usual|preferred)(?: _){1,3}?(?= (?:is|are)),
    favou?rite _, allerg(?:y|ies), hometown, job(?: title)?, employer, hobb(?:y|ies), star sign,
    (?:guilty pleasure|dream job|home town|comfort food|diet), (?:first|native) language, (?:coffee|drink) order,
    time ?zone, wedding, due date, (?:office|work|working) (?:days|hours), days? off
""")
# Between a subject and someone else who is named.
TIES = any_of("""
    (?:married|engaged|related) to, married, dating, divorced(?: from)?,
    (?:lives?|works?|friends|up|school|uni|flat|house) with, reports to, door to, met,
    (?:mother|father|mum|mom|dad|son|daughter|sister|brother|wife|husband|partner|cousin|friend) of
""")
FROM_THE_OWNER = any_of(r"""
    (?:i|we|user) (?:first )?met(?= (?:_ ){1,9}(?:at (?:uni\w*|school|college|work)|in (?:\d{4}|college|school)|through|
    years ago)), (?:ive|i have|user has) known, (?:im|i am|user is) (?:married|engaged) to,
    (?:i|user) (?:lives?|grew up) with, (?:i|user) went to (?:school|uni|university|college) with,
    (?:i have|ive got|user has) (?:a|an|one) (?:_ )??(?:sister|brother|son|daughter|wife|husband|partner|cousin|niece|
    nephew|friend)(?: called| named)?, (?:i|user) reports? to,
    (?:i|user) (?:plays?|go|goes|do|does) _ with(?= _(?: _)? (?:every|on \w+days))
""")

PASSING = any_of(rf"""
    today, tonight, tomorrow, tmrw, yesterday, right now, at the moment, atm, for now, again, so far, for once, late$,
    on order, for the (?:meeting|call|demo), (?:on|this|next|last|by|since|for|from|is) {_DAYS},
    (?:this|next|last|all) (?:morning|afternoon|evening|night|week|weekend|time|sprint|day), this month,
    at \d\d?(?: \d\d)? ?[ap]m, (?:in|for) (?:a|an|\d+|two|five|ten) (?:_ )?(?:minutes?|mins|hours?|days?|bit),
    for the (?:day|week|weekend|night), until, till
""")
FIGURES_OF_SPEECH = any_of("""
    in (?:my|her|his) (?:_ )?(?:head|world|inbox), rent free, in (?:the past|denial|fear|a bubble),
    me (?:crazy|mad|nuts), (?:married|allergic) to (?:the|her|his) (?:job|work|phone|desk),
    allergic to (?:work|mornings|meetings|deadlines|_ing), my (?:hero|life), hard bargain, (?:many|lot of) hats,
    devils advocate, a (?:_ )?(?:role|part) in, about it$, tight ship, from (?:another planet|mars), like a, killing,
    (?:my|the|our) (?:idea|plan|proposal|decision|suggestion|change|approach), ^(?:is|was) (?:a (?:bit|little)|being),
    too (?:much|fast|hard), (?:like|love)s? (?:a|the) (?:pro|charm)
""")
SOFTWARE = any_of(r"""
    prs?, pull requests?, commits?, branch(?:es)?, merges?, rebas\w+, repos?, repository, (?:unit )?tests?, builds?,
    deploy\w*, bugs?, (?<!season )tickets?, apis?, endpoints?, servers?, databases?, db, quer(?:y|ies), schemas?,
    functions?, methods?, modules?, packages?, librar(?:y|ies) for, scripts?, code, codebase, config\w*, ci, pipelines?,
    staging, prod, docker, containers?, json, xml, yaml, sql, css, html, regex\w*, git, syntax, compiler, runtime,
    gems?, threads?, async, variables?, strings?, arrays?, objects?, files?, folders?, director(?:y|ies), prompts?,
    (?:the|a|this) models?, plugins?, frameworks?, cli, terminal, sprints?, standups?, refactor\w*, tabs, linter, types,
    cache, logs?, migrations?, (?<!civil )(?<!fire )services?, backend, frontend, cluster, features?, versions?,
    callbacks?, markdown, tools?, apps?, cloud, memory, namespace, reviewer, ai, llm, comments, imports, auth,
    dashboards?, slack, jira, github, releases?, rollout, on call, dependenc\w+, exceptions?, errors?
""")
ASSISTANTS = frozenset("alexa bard claude codex copilot cortana devin gemini hermes siri".split())
PRODUCTS = ASSISTANTS | frozenset(
    "ada angular astro aurora cassandra crystal dart django elm ember haskell hudson hugo jade jasmine java jekyll "
    "jenkins julia kafka kiro lua max mercedes nova opal pascal pearl phoenix pip ray ruby sage swift tesla travis "
    "watson zed".split()
)
