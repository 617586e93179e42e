# Parts of the wording of a slot's value.
time_at: {en: "around {start}", zh: "{start}左右", ja: "{start}ごろ"}
time_after: {en: "after {start}", zh: "{start}以后", ja: "{start}以降"}
time_before: {en: "before {end}", zh: "{end}以前", ja: "{end}まで"}
time_between: {en: "between {start} and {end}", zh: "{start}到{end}之间", ja: "{start}から{end}の間"}
