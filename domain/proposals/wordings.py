"""The ways in which a lasting fact is put, and the words that show one to be passing or about software."""

from .patterns import any_of

_COUNT = r"(?:\d\d?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)"
_DAYS = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"

# After "is".
STATES = any_of(rf"""
    allergic, (?:_ )?intolerant, (?:gluten|dairy|nut) free, (?:left|right) handed, colou?r ?blind, deaf, blind$, dyslexic,
    hard of hearing, (?:in|on) (?:a wheelchair|remission|recovery|dialysis|the spectrum|the board), sober, teetotal, c(?:o)?eliac,
    (?:afraid|scared|terrified|frightened) of, fluent in, (?:bi|tri)lingual, (?:originally )?from, born, raised, adopted$,
    named after, based (?:in|out of), married, engaged(?: to|$), divorced, separated, widowed, single$, dating, pregnant,
    expecting (?:a baby|twins|a boy|a girl|(?:her|his|their) (?:first|second|third)|in), due in [a-z]+$, retired, retiring,
    getting (?:married|divorced), self employed, employed (?:at|by|as), unemployed, diagnosed, diabetic, asthmatic, autistic,
    (?:turning |nearly |almost |aged )?{_COUNT}(?: _)? (?:years|months) (?:old|older|younger), \d (?:ft|foot|feet),
    (?:turning |nearly |almost |aged )?{_COUNT}(?:$| now| and| this year| next| in| on), (?:a )?(?:_ )?size \d+,
    in (?:her|his|their) (?:_ )?(?:\d0s|\w+ties|year (?:at|of)), in (?:year \d+|_ grade|kindergarten|the (?:army|navy)),
    (?:studying|majoring)(?! for| the| it), training (?:to be|as|for (?:a|an|the|her|his)), doing (?:a|an|her|his) (?:phd|masters|mba|degree),
    (?:living|settled) in, working (?:at|as), called, known as, named, claustrophobic, non ?binary, (?:type _ )diabetic
""")
TASTES = any_of(r"""
    (?:a )?(?:_ ){0,3}(?:fan|supporter|lover|nerd|buff|enthusiast|geek), into, obsessed with, (?:mad|crazy|passionate) about,
    (?:keen|big) on, fond of, sensitive to, a (?:night owl|(?:morning|cat|dog) person), an early (?:riser|bird), a member of,
    learning(?! about| the hard| that| how the), (?:head|director|vp|chair|captain|president) of
""")
# After the name.
LIFE_EVENTS = any_of(rf"""
    (?:got|gets) (?:married|engaged|divorced|promoted|diagnosed), married, divorced, died(?! laughing| of embarr), passed away,
    retired, retires, graduated, graduates, emigrated, gave birth, had (?:a|her|their) (?:baby|son|daughter|stroke|heart attack),
    had twins, turn(?:s|ed) {_COUNT}, (?:started|starts|got|has|took|accepted) (?:a|her|his) (?:new )?(?:job|role|position),
    bought (?:a|an|their|her|his) (?:_ )?(?:house|flat|apartment|condo|farm|cottage), (?:quit|left|lost) (?:her|his) job,
    (?:quit|stopped|gave up|given up) (?:smoking|drinking|alcohol|meat|eating|caffeine|coffee|dairy|sugar), converted to \w+ism,
    (?:went|gone|turned|became|become) (?:vegan|vegetarian|gluten free), (?:split|broke|broken) up(?: with|$| in| last),
    (?:was|were|been) (?:born|diagnosed|promoted|widowed), changed (?:her|his|their) (?:name|surname), qualified as, trained as
""")
WAYS_OF_LIFE = any_of(r"""
    (?:lives?|lived|living) (?:in|at|on|near|with|alone|next|by|above|across|opposite|outside|abroad|down|just|_ (?:doors|minutes|miles)),
    (?:works?|worked) (?:as|at|for(?! me| us| now| (?:this|that|most|all))|nights|shifts|weekends|remotely|from home|(?:part|full) time),
    gr[eo]w up, comes? from, (?:studied|studies|majored)(?! the| for| it), (?:went|goes) to (?:_ ){0,3}(?:school|uni|university|college|church),
    speaks?(?! to| at| with| about| next| first| on), teach(?:es)?, volunteers?(?! to), coach(?:es)?, sings?, commutes?, smokes?, vapes?,
    (?:not|never) (?:eats?|drinks?|drives?|smokes?|swims?|celebrates?|flies|fly|have (?:kids|children|a car)), eats?, drinks?,
    keeps? (?:kosher|halal|bees|chickens|hens|goats|sheep), suffers? from, goes by, uses? (?:she|he|they) _, used to,
    uses? (?:a|an) (?:wheelchair|cane|walker|inhaler|hearing aid|walking stick|insulin pump), carries an (?:epipen|inhaler),
    takes? (?:her|his|their) (?:tea|coffee), wears?, drives? (?:a|an), rides? (?:a|an|horses), celebrates?, observes?, fasts?,
    (?:gets?) (?:migraines|car ?sick|sea ?sick|hay ?fever|travel sick|motion sick\w*), ha(?:s|ve) (?:a|an) (?:_ )?(?:phd|degree|mba|doctorate),
    ha(?:s|ve) (?:a|an) (?:_ )?(?:fear of|phobia|sweet tooth|allotment|pacemaker), met (?:at|in|through|on|while|when), served in,
    pronounces, (?:can be reached|is reachable) (?:at|on), bakes?, knits?, paints?, breeds?, brews?, lost (?:her|his) (?:mum|mom|dad|mother|father|wife|husband)
""")
LIKINGS = any_of(r"""
    (?:likes?|loves?|adores?|enjoys?|prefers?|hates?|dislikes?|loathes?|detests?|not (?:stand|bear|abide)|swears by)
    (?!$|[ ](?:it|this|that|these|those|them|me|you|your|my|our|how|what|option|version|the[ ](?:idea|new|first|second|plan|draft|look|sound|name|design|latest|last|other))\b)
""".replace("\n    (?!", "(?!"))
PURSUITS = any_of(r"""
    plays?, supports?, collects?, owns? (?:a|an|\d+|two|three), runs? (?:a|an|the|her|his|marathons|ultras), grows, practi[cs]es,
    (?:manages|leads|heads|chairs) (?:a|an|the|our), works? (?:in|with), speciali[sz]es in, reports to, (?:co )?founded, belongs to,
    avoids, follows (?:a|an), swims, cycles, climbs, surfs, skis, rents (?:a|an), attends, roots for
""")
HABITS = any_of(rf"every (?!time)_, (?:on|most) (?:{_DAYS}s|weekends|mornings|evenings), {_DAYS}s, (?:once|twice|times|days) a (?:week|month|year)")
# After "Mel's".
DETAILS = any_of(r"""
    (?:birthday|bday|dob|date of birth|anniversary)(?! party| present| gift| cake| dinner| card| drinks), address, post ?code, zip code,
    e ?mail(?: address)?, (?:phone|mobile|cell)(?: number)?, number, landline, (?:nick|sur)?name, pronouns, size, blood (?:type|group),
    (?:favou?rite|fave?|go to|usual|preferred)(?: _){1,3}?(?= (?:is|are)|$), allerg(?:y|ies), hometown, job(?: title)?, employer, hobb(?:y|ies),
    star sign, (?:first|native) language, (?:coffee|drink) order, time ?zone, wedding, due date
""")
# Between a subject and someone else who is named.
TIES = any_of("""
    (?:married|engaged|related) to, married, dating, divorced(?: from)?, (?:lives?|works?|friends|up|school|uni|flat|house) with,
    reports to, door to, met, (?:mother|father|mum|mom|dad|son|daughter|sister|brother|wife|husband|partner|cousin|friend) of
""")
FROM_THE_OWNER = any_of(r"""
    (?:i|we|user) (?:first )?met(?= _(?: _)? (?:at (?:uni\w*|school|college|work|a)|in (?:\d{4}|college|school)|through)),
    (?:ive|i have|user has) known, (?:im|i am|user is) (?:married|engaged) to, (?:i|user) (?:lives?|grew up) with,
    (?:i|user) went to (?:school|uni|university|college) with
""")

PASSING = any_of(rf"""
    today, tonight, tomorrow, tmrw, yesterday, right now, at the moment, atm, for now, again, so far, for once, {_DAYS},
    (?:this|next|last|all) (?:morning|afternoon|evening|night|week|weekend|time|sprint|day), this month, at \d\d?(?: \d\d)? ?[ap]m,
    (?:in|for) (?:a|an|\d+|two|five|ten) (?:_ )?(?:minutes?|mins|hours?|days?|bit), for the (?:day|week|weekend|night), until, till
""")
FIGURES_OF_SPEECH = any_of("""
    (?:for|like) breakfast, in (?:my|her|his) (?:_ )?(?:head|world|inbox), rent free, in (?:the past|denial|fear|a bubble), me (?:crazy|mad|nuts),
    (?:married|allergic) to (?:the|her|his) (?:job|work|phone|desk), allergic to (?:work|mornings|meetings|deadlines|_ing), my (?:hero|life),
    hard bargain, (?:many|lot of) hats, devils advocate, a (?:_ )?(?:role|part) in, tight ship, from (?:another planet|mars), like a, killing,
    (?:my|the|our) (?:idea|plan|proposal|decision|suggestion|change|approach), a (?:bit|little|lot), being, too (?:much|fast|hard)
""")
SOFTWARE = any_of(r"""
    prs?, pull requests?, commits?, branch(?:es)?, merges?, rebas\w+, repos?, repository, (?:unit )?tests?, builds?, deploy\w*, bugs?, tickets?,
    apis?, endpoints?, servers?, databases?, db, quer(?:y|ies), schemas?, functions?, methods?, modules?, packages?, librar(?:y|ies) for,
    scripts?, code, codebase, config\w*, ci, pipelines?, staging, prod, docker, containers?, json, xml, yaml, sql, css, html, regex\w*, git,
    syntax, compiler, runtime, gems?, threads?, async, variables?, strings?, arrays?, classes, objects?, files?, folders?, director(?:y|ies),
    prompts?, models?, plugins?, frameworks?, cli, terminal, sprints?, standups?, refactor\w*, tabs, linter, types, cache, logs?, migrations?,
    services?, backend, frontend, cluster, features?, versions?, callbacks?, markdown, tools?, apps?, cloud, memory, namespace, reviewer, ai, llm
""")
PRODUCTS = frozenset(
    "ada alexa angular astro aurora bard cassandra claude codex copilot cortana crystal cursor dart devin django elm ember "
    "gemini haskell hermes hudson hugo jade jasmine java jekyll jenkins julia kafka kiro lua maven mercedes mercury nova "
    "opal pascal pearl perl phoenix pip ray ruby rust sage scala sentry siri swift tesla travis watson zed zoom".split()
)
