// The JSON that the server sends. `make api` writes this file from the models.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Action */
        Action: {
            action: string;
            args: Record<string, unknown>;
        };
        /**
         * Appointment
         * @description A match of the viewer's whose time has yet to come.
         */
        Appointment: {
            match: number;
            at: components["schemas"]["Moment"];
            agreed: boolean;
            opens: number;
            /** @description A time may be agreed from `opens` until then. */
            date: components["schemas"]["Moment"];
            proposal: components["schemas"]["Moment"] | null;
            proposal_is_mine: boolean;
            /** @description Of a team, only the captain may. */
            may_agree: boolean;
            /** @description Times to propose. */
            suggested: components["schemas"]["Moment"][];
        };
        /** Battles */
        Battles: {
            battles: components["schemas"]["Summary"][];
            lobbies: components["schemas"]["Summary"][];
        };
        /** Belonging */
        Belonging: {
            /** @enum {unknown} */
            kind: "item" | "keepsake" | "weapon";
            id: string;
            name: string;
            count: number;
            in_hand: boolean;
        };
        /** Board */
        Board: {
            /** @description A mark for each cell: "#" wall, "+" low barrier, "." floor. */
            rows: string[];
            visible: string[];
            /** @description Filled in by the referee, in the battle's alphabet. */
            columns: string[];
        };
        /** BoardView */
        BoardView: {
            /** @description Who plays it, in the order of the match's seats. */
            sides: [
                string[],
                string[]
            ];
            decider: boolean;
            result: components["schemas"]["MatchResult"] | null;
            wins: [
                number,
                number
            ];
            battles: string[];
            live: boolean;
            mine: boolean;
        };
        /** Bounds */
        Bounds: {
            shortest_side: number;
            columns: number;
            rows: number;
            name: number;
            prose: number;
            enemies: number;
            loot: number;
            route: number;
            starts: number;
        };
        /**
         * Broadcast
         * @description The battle with no fog, as it stood some whole rounds ago. It is the same for every viewer.
         */
        Broadcast: {
            delay: number;
            /** @description Says which moment it shows, and how late. */
            caption: string;
            scene: components["schemas"]["Scene"];
            /** @description The one at whose end the scene stands. 0 is the opening, and None is the bare map. */
            round: number | null;
            /** @description The last lines of that round. */
            log: components["schemas"]["Line"][];
            /** @description Its last cues. */
            events: components["schemas"]["Cue"][];
        };
        /** CampaignSummary */
        CampaignSummary: {
            id: string;
            ruleset: string;
            title: string;
            headline: string;
            active: boolean;
        };
        /** CampaignView */
        CampaignView: {
            id: string;
            seq: number;
            ruleset: string;
            title: string;
            headline: string;
            active: boolean;
            is_story: boolean;
            gm: string | null;
            characters: components["schemas"]["CharacterCard"][];
            chapters: components["schemas"]["ChapterCard"][];
            deeds: components["schemas"]["DeedCard"][];
        };
        /** Campaigns */
        Campaigns: {
            campaigns: components["schemas"]["CampaignSummary"][];
        };
        Cell: [
            number,
            number
        ];
        /** ChapterCard */
        ChapterCard: {
            room: string;
            title: string;
            /** @enum {unknown} */
            stage: "gathering" | "over" | "playing";
            verdict: ("draw" | "lost" | "won") | null;
            /** @description The verdict in words, or that it is under way. */
            state: string;
            party: string[];
        };
        /** CharacterCard */
        CharacterCard: {
            number: number;
            name: string;
            /** @description None while the character goes by the player's name. */
            player: string | null;
            mine: boolean;
            /** @enum {unknown} */
            condition: "fallen" | "in_scene" | "left" | "no_kit" | "ready" | "removed";
            /** @description The condition in words, unless they are simply ready. */
            remark: string | null;
            portrait: string | null;
            kit: string | null;
            level: number;
            experience: number;
            next_level_at: number | null;
            gauges: {
                [key: string]: components["schemas"]["Gauge"];
            };
            gear: components["schemas"]["Belonging"][];
            /** @description None for anybody but their player and the GM. */
            notes: string | null;
            may_pick_kit: boolean;
        };
        /** Choice */
        Choice: {
            value: string;
            label: string;
            /** @description What choosing it would do. */
            hint?: string | null;
            odds?: number | null;
            /** @description For a target, in place of the option's. */
            damage?: string | null;
            /** @description For a target, a question to ask first that the option's other targets do not need. */
            confirm?: string | null;
        };
        /** ClockFace */
        ClockFace: {
            /** @description Unix time. */
            deadline: number;
            /** @description The whole allowance. */
            seconds: number;
            mine: boolean;
            warning: boolean;
        };
        /** Commentary */
        Commentary: {
            names: string[];
            /** @description What commentators see, and what accepting them means. */
            terms: string;
            /** @description Who has yet to accept them, and what follows for ratings. None while nobody has been named. */
            standing: string | null;
            /** @description The viewer's own, if they play and it is not too late to answer. */
            answer: ("accepted" | "awaited" | "declined") | null;
            /** @description What the viewer may do about them. Each is sent as an action. */
            options: components["schemas"]["Option"][];
        };
        /**
         * Cue
         * @description Something to animate. Whatever its audience does not know is left out.
         */
        Cue: {
            /** @enum {unknown} */
            kind: "blast" | "door" | "fall" | "harm" | "heal" | "move" | "noise" | "ping" | "scan" | "shot" | "spot" | "strike" | "throw";
            unit: string | null;
            target: string | null;
            origin: [
                number,
                number
            ] | null;
            /** @description The steps of a move, the cells that a blast or a scan covers, or the one where something happened. */
            cells: [
                number,
                number
            ][];
            dice: components["schemas"]["Die"][];
            /** @description The harm done or the health restored; None for a miss. */
            amount: number | null;
            /** @description Its number among one viewer's cues, from 1. */
            n: number;
            /** @description What is thrown or heard, or how a door is left. A blast's is fire, flash, smoke or mist. */
            icon?: string;
            /**
             * @description Of a noise, from the unit that hears it.
             * @enum {unknown}
             */
            bearing?: "e" | "n" | "ne" | "nw" | "s" | "se" | "sw" | "w";
        };
        /** DeedCard */
        DeedCard: {
            /** @enum {unknown} */
            kind: "gift" | "gm" | "scene";
            what: string;
            changes: string[];
            reason: string;
            after_scenes: number;
        };
        /** Die */
        Die: {
            /** @description 0 for one that has yet to be rolled. One that exploded may be more than its sides. */
            value: number;
            sides: number;
            /** @description How to draw a die that is not plain: "dropped", "exploded", "gm" (fixed by the GM), or a colour. */
            mark: string | null;
        };
        /** DoneFrame */
        DoneFrame: {
            /** @enum {unknown} */
            type: "done";
            id: string;
        };
        /** DraftKept */
        DraftKept: {
            /** @description That of a copy, if another writer had changed the draft. */
            id: string;
            revision: number;
        };
        /** DraftSaved */
        DraftSaved: {
            /** @description False if the group has another of its name, and `replace` was not set. */
            saved: boolean;
        };
        /** EditableRules */
        EditableRules: {
            value: string;
            label: string;
            kinds: ("encounter" | "kits" | "map")[];
            maps: components["schemas"]["ShippedMap"][];
        };
        /** EditorHome */
        EditorHome: {
            drafts: components["schemas"]["ListedDraft"][];
            rulesets: components["schemas"]["EditableRules"][];
        };
        /** EntrantView */
        EntrantView: {
            name: string;
            mine: boolean;
            gone: boolean;
            /** @description A command that carries it is refused if someone else has this place by then. */
            mark: string;
        };
        /** ErrorFrame */
        ErrorFrame: {
            /** @description A code, such as `stale` or `illegal`. */
            error: string;
            message: string;
            /** @description With `needs_consent`: what to add to `args` in order to agree. */
            consent?: Record<string, unknown>;
            /** @enum {unknown} */
            type: "error";
            id: string | null;
            status: number;
        };
        /** Exported */
        Exported: {
            /** @description False if the bot may not write to the caller. */
            sent: boolean;
        };
        /** Failure */
        Failure: {
            /** @description A code, such as `stale` or `illegal`. */
            error: string;
            message: string;
            /** @description With `needs_consent`: what to add to `args` in order to agree. */
            consent?: Record<string, unknown>;
        };
        /**
         * Figure
         * @description A number that stands on a unit's card, such as a roll that others must beat.
         */
        Figure: {
            label: string;
            /** @description None while it is hidden from the viewer. */
            value: number | null;
            dice: components["schemas"]["Die"][];
            spoiled: boolean;
        };
        /** Figures */
        Figures: {
            /** @description Where its fields' keys are in the content. */
            path: string[];
            label: string;
            fields: components["schemas"]["FormField"][];
        };
        /** FileLink */
        FileLink: {
            /** @description It needs no sign-in, and lasts five minutes. */
            path: string;
            file_name: string;
        };
        /** Finding */
        Finding: {
            text: string;
            cells: [
                number,
                number
            ][];
            /** @description Such as `["enemies", 2]` or `["weapons", "carbine"]`. */
            path: (string | number)[];
        };
        /** FixtureView */
        FixtureView: {
            /** @description For the line-ups, while they are waited for. */
            deadline: number | null;
            handed_in: [
                boolean,
                boolean
            ];
            /** @description One for a team battle, or one for each duel. Empty until the line-ups are revealed. */
            boards: components["schemas"]["BoardView"][];
        };
        /** Form */
        Form: {
            section: string;
            label: string;
            fields: components["schemas"]["FormField"][];
        };
        /** FormField */
        FormField: {
            key: string;
            label: string;
            /** @enum {unknown} */
            kind: "choice" | "counts" | "group" | "list" | "number" | "picture" | "switch" | "text";
            required: boolean;
            default: unknown;
            least: number | null;
            /** @description The greatest number, or the greatest length. */
            most: number | null;
            whole: boolean;
            choices: components["schemas"]["Choice"][];
            /** @description The list in a review's `names` that has its choices. */
            among: string | null;
            /** @description A value made of digits is sent as a number. */
            numeric: boolean;
            /** @description Fields like this one: those of a group, or the one that a list or a set of counts repeats. */
            parts: Record<string, unknown>[];
        };
        /** Frame */
        Frame: {
            /** @description The number of its entry, which is the same in every viewpoint. */
            n: number;
            /** @description The fields that differ from the previous frame's. The first frame has all. */
            scene: components["schemas"]["SceneChanges"];
            /** @description With `patches`, in each frame but the first: a change to the previous scene. `scene` is then empty. */
            changes?: Record<string, unknown>;
            log: components["schemas"]["Line"][];
            events: components["schemas"]["Cue"][];
        };
        /** Gauge */
        Gauge: {
            value: number;
            max: number;
            label: string;
            /** @enum {unknown} */
            style: "bar" | "pips";
            low: boolean;
        };
        /** Health */
        Health: {
            /** @enum {unknown} */
            status: "ok";
        };
        /** Invitation */
        Invitation: {
            url: string;
        };
        /** Item */
        Item: {
            name: string;
            icon: string | null;
            detail: string | null;
            charges: components["schemas"]["Gauge"] | null;
            in_hand: boolean;
            /** @description How many are carried, if it is no weapon. */
            count?: number;
            /** @description The one that uses it up. */
            action?: string;
        };
        /** KitCard */
        KitCard: {
            id: string;
            name: string;
            blurb: string;
            icon: string;
            stats: components["schemas"]["Stat"][];
            items: components["schemas"]["Item"][];
        };
        /** KitRecord */
        KitRecord: {
            ruleset: string;
            rules_name: string;
            kit: string;
            /** @enum {unknown} */
            against: "computer" | "lesson" | "people" | "scene";
            record: components["schemas"]["Tally"];
        };
        /**
         * KitRecords
         * @description The most used come first.
         */
        KitRecords: {
            items: components["schemas"]["KitRecord"][];
            /** @description Gives the next page, if there is one. */
            next: string | null;
        };
        /** LadderHistory */
        LadderHistory: {
            /** @description Its group's title, or that of the ladder for strangers. */
            name: string;
            ruleset: string;
            rules_name: string;
            rating: number;
            place: number;
            players: number;
            record: components["schemas"]["Tally"];
            /** @description Oldest first: the last 30 battles, the highest rating, and at most 101 evenly spaced others. */
            points: components["schemas"]["RatingPoint"][];
        };
        /** LadderRow */
        LadderRow: {
            place: number;
            name: string;
            rating: number;
            wins: number;
            draws: number;
            losses: number;
            mine: boolean;
        };
        /** Line */
        Line: {
            text: string;
            dice: components["schemas"]["Die"][];
            /** @description The working behind the text, which states the outcome by itself. */
            sums: components["schemas"]["Sum"][];
            /** @enum {unknown} */
            tone: "alert" | "bad" | "good" | "journal" | "narration" | "notice" | "plain" | "story" | "talk";
            /** @description Its number in one viewer's log, from 1. */
            n: number;
        };
        /** LineupView */
        LineupView: {
            /** @description The members' ids. The first play, and the rest are called in turn for whoever does not come. */
            order: number[];
            handed_in: boolean;
            /** @description The match that it is for. With none, it is for whichever the team plays next. */
            match: number | null;
            /** @description When that match takes it as it stands. */
            deadline: number | null;
            /** @description That match is waiting for line-ups, or its reminder has come. */
            urgent: boolean;
        };
        /** ListedDraft */
        ListedDraft: {
            id: string;
            /** @enum {unknown} */
            kind: "encounter" | "kits" | "map";
            ruleset: string;
            name: string;
            /** @description Columns and rows, if it has a map. */
            size: number[];
        };
        /** LiveBattle */
        LiveBattle: {
            id: string;
            match: number;
            /** @enum {unknown} */
            status: "paused" | "preparing" | "running";
            /** @description The battle's own, once it has begun. */
            round: number | null;
            last_round: number | null;
            sides: components["schemas"]["LiveSide"][];
            watching: number;
        };
        /** LiveBattles */
        LiveBattles: {
            /** @description By the number of their match. */
            battles: components["schemas"]["LiveBattle"][];
        };
        /** LiveFrame */
        LiveFrame: {
            /** @enum {unknown} */
            type: "live";
            /** @description Those of all the tournament's running battles, in order. */
            ids: string[];
            /** @description The ones that are new or different since the last such frame. */
            changed: components["schemas"]["LiveBattle"][];
        };
        /** LiveSide */
        LiveSide: {
            seed: number;
            name: string;
            /** @description Those who play this battle for a team. Empty for an entrant who is one person. */
            players: string[];
            /** @description None while kits are being picked, and for a battle that an earlier release began. */
            score: components["schemas"]["SideScore"] | null;
        };
        /** Lobby */
        Lobby: {
            seats: components["schemas"]["LobbySeat"][];
            teams: boolean;
            map: components["schemas"]["MapCard"];
            kits: components["schemas"]["KitCard"][];
            my_kit: string | null;
            practice: boolean;
            /** @description The viewer is new to its rules, and would keep nobody waiting by taking their lesson. */
            offers_lesson: boolean;
            /** @description Its players' nights will stop their clocks. */
            nights: boolean;
            /** @description The viewer's prompt is the kit builder. */
            building: boolean;
            /** @description The viewer has been removed from it. */
            removed: boolean;
            /** @description If the battle will have one: what to know of it before sitting down. */
            broadcast?: string;
            /** @description Nobody is given a kit by lot. If someone has none in time, there is no battle. */
            needs_everyone?: boolean;
        };
        /** LobbySeat */
        LobbySeat: {
            name: string;
            side: number;
            ready: boolean;
            host: boolean;
            mine: boolean;
            computer: boolean;
        };
        /** LogPage */
        LogPage: {
            lines: components["schemas"]["Line"][];
        };
        /**
         * Lot
         * @description One seat's throws in the lottery; more than one means that it was tied.
         */
        Lot: {
            seat: number;
            name: string;
            throws: number[][];
            sides: number;
            /** @description What is added to the first throw. */
            bonus: number;
        };
        /** Made */
        Made: {
            id: string;
        };
        /** MapCard */
        MapCard: {
            id: string;
            name: string;
            blurb: string;
            /** @description Empty when there is no board. */
            rows: string[];
            max_seats: number;
            /** @description What everybody knows to be on it at the start. */
            markers: components["schemas"]["Marker"][];
        };
        /** Mark */
        Mark: {
            mark: string;
            label: string;
            /** @description What a view's board would have there. */
            ground: string;
            /** @description That of the marker on it. */
            icon: string | null;
            value: number | null;
            /** @description Players do not see it. */
            faint: boolean;
        };
        /**
         * Marker
         * @description Something on the board that is not a unit.
         */
        Marker: {
            cell: [
                number,
                number
            ];
            icon: string;
            label: string;
            /** @description Whose it is. */
            side: number | null;
            /** @description A figure to show on it. */
            value: number | null;
            /** @description What a tap on it stands for. Unless that action is given its cell, a unit has to stand on it. */
            action?: components["schemas"]["Action"];
            /**
             * @description It is not on its cell, but points this way from there.
             * @enum {unknown}
             */
            bearing?: "e" | "n" | "ne" | "nw" | "s" | "se" | "sw" | "w";
        };
        /** MatchResult */
        MatchResult: {
            winner: number | null;
            /** @enum {unknown} */
            how: "both_absent" | "bye" | "draw" | "played" | "ruled" | "walkover";
            /** @description Battles won, in the order of the seats. */
            score: [
                number,
                number
            ];
        };
        /** MatchTime */
        MatchTime: {
            match: number;
            at: components["schemas"]["Moment"];
            agreed: boolean;
        };
        /**
         * MatchView
         * @description Its seats and its result's winner are places in `entrants`.
         */
        MatchView: {
            live: boolean;
            /** @description The ids of its battles, oldest first. The last may still be waiting for kits. */
            battles: string[];
            /** @description The battles that each seat has won, or in a set of duels its boards. */
            wins: [
                number,
                number
            ];
            /** @description It does not count, because one of the two left a round robin or a pool before half their matches. */
            annulled: boolean;
            /** @description A command that carries it is refused if the players or the result have changed by then. */
            mark: string;
            /** @description For teams, once they have been called to it. */
            fixture: components["schemas"]["FixtureView"] | null;
            number: number;
            round: number;
            /** @enum {unknown} */
            part: "final" | "losers" | "main" | "reset" | "third";
            column: number;
            /** @description A seat is None until its source has a result, and stays so if that sends nobody. */
            seats: [
                number | null,
                number | null
            ];
            result: components["schemas"]["MatchResult"] | null;
            sources: [
                components["schemas"]["Source"] | null,
                components["schemas"]["Source"] | null
            ];
            /** @description In a season, its division or group, from 0. A match of the play-off has none. */
            pool: number | null;
        };
        /** Me */
        Me: {
            name: string;
            language: string;
            languages: components["schemas"]["Offer"][];
            rulesets: components["schemas"]["Offer"][];
        };
        /** Moment */
        Moment: {
            time: number;
            /** @description In the season's time zone. */
            label: string;
            /** @description The same as "2027-01-31T20:00". */
            local: string;
        };
        /** Night */
        Night: {
            /** @description Such as "23:00–08:00", or "off". */
            hours: string;
            zone: string | null;
            summary: string;
            about: string;
            /** @description The next nights in which the caller's clock stands still in that battle, in Unix time. */
            stops: components["schemas"]["Stop"][];
            usual: components["schemas"]["Offer"][];
        };
        /** Offer */
        Offer: {
            value: string;
            label: string;
        };
        /** OpenedDraft */
        OpenedDraft: {
            revision: number;
            /** @description As the editor's other routes take it. */
            draft: Record<string, unknown>;
            palette: components["schemas"]["Palette"];
            review: components["schemas"]["Review"];
        };
        /** OpponentRecord */
        OpponentRecord: {
            name: string;
            /** @enum {unknown} */
            kind: "computer" | "forgotten" | "person" | "stranger";
            record: components["schemas"]["Tally"];
        };
        /**
         * OpponentRecords
         * @description The most often met come first.
         */
        OpponentRecords: {
            items: components["schemas"]["OpponentRecord"][];
            /** @description Gives the next page, if there is one. */
            next: string | null;
        };
        /** Option */
        Option: {
            action: string;
            label: string;
            icon: string | null;
            cost: number | null;
            /** @description What it takes from gauges other than the prompt's budget, by their ids. */
            also_costs: {
                [key: string]: number;
            };
            /** @description If they depend on the target, each choice has its own. */
            odds: number | null;
            /** @description A figure or a range, for a key that has to be told from its neighbours. */
            damage: string | null;
            enabled: boolean;
            /** @description Why it is disabled, and what to do instead. */
            reason: string | null;
            params: components["schemas"]["Param"][];
            /**
             * @description The combinations of choices that can achieve anything, by the parameters' names. Empty if all can.
             *
             *     Only they are offered, though any is accepted.
             */
            workable: {
                [key: string]: string[];
            }[];
            /** @description What it does, in a line. */
            hint: string | null;
            /** @description A question to ask first, when something would be lost. */
            confirm: string | null;
            /** @description A word or two for the button itself, when it would harm whoever takes it. */
            warning: string | null;
            /** @description It only reshapes the seat's own unsent answer and rolls nothing, so no GM need rule on it. */
            draft: boolean;
            /** @description It deserves a place under the thumb right now; the rest may wait behind "More". */
            primary: boolean;
            /** @description It gets no button, because a slate's taps or other options do its work. An order may still name it. */
            keyless: boolean;
            /** @description For a GM's command, how it is typed. */
            usage: string | null;
            /** @description For a GM's command, its very words would give something away. */
            secret: boolean;
            /** @description It uses up an item, of which so many are carried. Such options make up a belt. */
            count?: number;
        };
        /**
         * Original
         * @description Something that a draft may begin as a copy of.
         */
        Original: {
            id: string;
            /** @enum {unknown} */
            kind: "encounter" | "kits" | "map";
            /** @description A map may suit several, and is edited with the marks of one. */
            rulesets: string[];
            name: string;
        };
        /** Outlook */
        Outlook: {
            text: string;
            /** @description To keep the order is to agree to this. */
            warning: string | null;
        };
        /** Overlay */
        Overlay: {
            /**
             * @description Near and far are bands of range. A blast is what a throw would cover, and scatter what a miss might.
             * @enum {unknown}
             */
            kind: "blast" | "cone" | "danger" | "far" | "good" | "near" | "scatter" | "smoke" | "warning" | "zone";
            label: string;
            rows: string[];
        };
        /** Palette */
        Palette: {
            /** @description The ruleset's name. */
            label: string;
            marks: components["schemas"]["Mark"][];
            has_sight: boolean;
            columns: string[];
            /** @description Clockwise from the north. */
            directions: string[];
            bounds: components["schemas"]["Bounds"];
            forms: components["schemas"]["Form"][];
            enemy: components["schemas"]["FormField"][];
            kit_sets: components["schemas"]["Choice"][];
            scenes: components["schemas"]["Choice"][];
        };
        /** Param */
        Param: {
            name: string;
            /** @enum {unknown} */
            kind: "cell" | "choice" | "number" | "path" | "text" | "unit";
            label: string | null;
            /**
             * @description Unit ids (bare or labelled), cells or labelled values.
             *
             *     A path lists the cells in reach, and a cell with None takes any.
             */
            choices: (string | [
                number,
                number
            ] | components["schemas"]["Choice"])[] | null;
            /** @description The unit that a path or a cell is for, when the seat has several. */
            unit: string | null;
            min: number | null;
            /** @description For a text, its most characters. */
            max: number | null;
            optional: boolean;
            /** @description What leaving it out means, or a setting's present value. */
            default: string | number | null;
            /** @description The choices are directions, and are best drawn as a pad. */
            compass: boolean;
            /** @description The choices are seats, each as its number. */
            people: boolean;
            /** @description Besides a number, it takes a change to the present one, as a string such as "+5" or "-20". */
            relative: boolean;
            /** @description A text that keeps its line breaks. */
            paragraphs?: boolean;
        };
        /** PastBattle */
        PastBattle: {
            id: string;
            ended_at: number | null;
            ruleset: string;
            title: string;
            /** @enum {unknown} */
            against: "computer" | "lesson" | "people" | "scene";
            verdict: ("draw" | "lost" | "won") | ("gm" | "replaced");
            /** @description It was called off or taken back, and counts nowhere. */
            void: boolean;
            kit: string | null;
            allies: string[];
            opponents: string[];
            tournament: string | null;
            /** @description The battle itself can still be opened. */
            kept: boolean;
        };
        /**
         * PastBattles
         * @description The latest to end come first.
         */
        PastBattles: {
            items: components["schemas"]["PastBattle"][];
            /** @description Gives the next page, if there is one. */
            next: string | null;
        };
        /** PatchFrame */
        PatchFrame: {
            /** @enum {unknown} */
            type: "patch";
            /** @description The `seq` of the view that it changes. */
            base: number;
            changes: Record<string, unknown>;
        };
        /**
         * Place
         * @description One place in the order of play.
         */
        Place: {
            seat: number;
            name: string;
            side: number;
            /** @description The viewer knows that the battle waits for this seat. */
            active: boolean;
            out: boolean;
            note: string | null;
        };
        /**
         * PlanCard
         * @description An order that waits, or what became of it, until its author next acts. Nobody else is shown it.
         */
        PlanCard: {
            /** @enum {unknown} */
            status: "done" | "dropped" | "waiting";
            text: string;
            /** @description Why it, or the rest of it, was dropped. */
            reason: string | null;
            /** @description Set if it ended and left its author with no prompt to call them. It differs from plan to plan. */
            notice: number | null;
        };
        /** PongFrame */
        PongFrame: {
            /** @enum {unknown} */
            type: "pong";
            /** @description If `hello` asked for it: the people with no part in the battle who have it open. */
            watching?: number;
        };
        /** Pool */
        Pool: {
            ruleset: string;
            pace: number;
            waiting: number;
        };
        /**
         * Preview
         * @description What a plan would do, as far as its author can know. It stops at the first refusal.
         */
        Preview: {
            /** @description One for each action that would be accepted. */
            costs: number[];
            /** @description What would remain of the prompt's budget. */
            left: number | null;
            path: [
                number,
                number
            ][];
            facing: ("e" | "n" | "ne" | "nw" | "s" | "se" | "sw" | "w") | null;
            overlays: components["schemas"]["Overlay"][];
            rays: components["schemas"]["Ray"][];
            odds: number | null;
            /** @description What would come of it, in a line. */
            effect: string | null;
            warning: string | null;
            /** @description A question to ask before it is sent, because it would defeat its author or waste an attack. */
            confirm: string | null;
            /** @description Why the action after the last one in `costs` would be refused. */
            refusal: string | null;
            /** @description The options that would be open after the plan, if they are not the present prompt's. */
            then?: components["schemas"]["Option"][];
        };
        /** Profile */
        Profile: {
            name: string;
            /** @description All that are listed, whether or not they count. */
            battles: number;
            titles: number;
            people: components["schemas"]["Tally"];
            computer: components["schemas"]["Tally"];
            scene: components["schemas"]["Tally"];
            /** @description The one played on last comes first. */
            ladders: components["schemas"]["LadderHistory"][];
        };
        /** Prompt */
        Prompt: {
            title: string;
            /** @description The sensible answer, which is also what a time-out does. */
            default: components["schemas"]["Action"];
            options: components["schemas"]["Option"][];
            /** @description The gauge that costs are paid from. */
            budget: string | null;
            /** @description What has to be read before answering. */
            detail: components["schemas"]["Line"][];
            /** @description The answer as it stands. An option that their taps give needs no button of its own. */
            slates: components["schemas"]["Slate"][];
        };
        /** Question */
        Question: {
            text: string;
            /** @description False for a step that may be taken without asking. */
            needed: boolean;
            /** @description Among the action's `args`, it has the action refused unless it would still do what `text` says. */
            tie: string;
        };
        /** RatingPoint */
        RatingPoint: {
            /** @description How many they had fought. The first point, of 0, is the rating that they began with. */
            battle: number;
            /** @description None if the battle's date is lost. */
            at: number | null;
            rating: number;
        };
        /**
         * Ray
         * @description A line of fire.
         */
        Ray: {
            origin: [
                number,
                number
            ];
            to: [
                number,
                number
            ];
            cover: [
                number,
                number
            ] | null;
            label: string | null;
        };
        /** RefusedStranger */
        RefusedStranger: {
            /** @description The one in which they met. */
            battle: string;
            name: string;
            met_at: number;
        };
        /** RefusedStrangers */
        RefusedStrangers: {
            refused: components["schemas"]["RefusedStranger"][];
        };
        /** Replay */
        Replay: {
            viewpoints: components["schemas"]["Viewpoint"][];
            as: string;
            frames: components["schemas"]["Frame"][];
        };
        /** Result */
        Result: {
            /** @description Empty for a draw. */
            winners: number[];
            text: string;
            standings: components["schemas"]["Standing"][];
            /** @description The viewer's own; None for a spectator. */
            verdict: ("draw" | "lost" | "won") | null;
            seed: string;
            last_hash: string;
            /** @description The GM changed the state or the dice. */
            altered: boolean;
            rated: boolean;
            overrides: number;
            /** @description The latest of the overrides. */
            audit: string[];
            /** @description The others who wait in a rematch's lobby, for a viewer who may join them. */
            rematch: string[];
        };
        /** Review */
        Review: {
            flaws: components["schemas"]["Finding"][];
            /** @description What its fields may name, under each field's `among`. */
            names: {
                [key: string]: components["schemas"]["Thing"][];
            };
            figures: components["schemas"]["Figures"][];
            /** @description An encounter's, by seat. */
            starts: [
                number,
                number
            ][];
        };
        /** RoundView */
        RoundView: {
            number: number;
            opens: number;
            /** @description When its matches are called, unless they have a time of their own. */
            date: components["schemas"]["Moment"];
            playoff: boolean;
        };
        /** Row */
        Row: {
            name: string;
            side: number | null;
            unit: string | null;
            note: string | null;
            dice: components["schemas"]["Die"][];
            value: number | null;
            odds: number | null;
            /** @enum {unknown} */
            state: "active" | "done" | "out" | "plain" | "waiting";
            /** @description How far it is nested under the rows above. */
            depth: number;
            /** @description Only on a prompt's slates. */
            taps: components["schemas"]["Tap"][];
            /** @description A sign or two that can stand for the name, such as its number. */
            tag: string | null;
        };
        /**
         * Scene
         * @description Built from what the viewer knows, and never by blanking a copy of the state.
         */
        Scene: {
            headline: string;
            board: components["schemas"]["Board"] | null;
            units: components["schemas"]["Unit"][];
            overlays: components["schemas"]["Overlay"][];
            markers: components["schemas"]["Marker"][];
            rays: components["schemas"]["Ray"][];
            /** @description Every player's seat has a place in it, whoever is looking. */
            order: components["schemas"]["Place"][];
            tracks: components["schemas"]["Track"][];
            slates: components["schemas"]["Slate"][];
            lottery: components["schemas"]["Lot"][];
            prompt: components["schemas"]["Prompt"] | null;
            anytime: components["schemas"]["Option"][];
        };
        /** SceneChanges */
        SceneChanges: {
            headline?: string;
            board?: components["schemas"]["Board"] | null;
            units?: components["schemas"]["Unit"][];
            overlays?: components["schemas"]["Overlay"][];
            markers?: components["schemas"]["Marker"][];
            rays?: components["schemas"]["Ray"][];
            order?: components["schemas"]["Place"][];
            tracks?: components["schemas"]["Track"][];
            slates?: components["schemas"]["Slate"][];
        };
        /**
         * ScoreRow
         * @description One seat with all its units, or one of the GM's fighters.
         */
        ScoreRow: {
            name: string;
            side: number;
            seat: number | null;
            active: boolean;
            out: boolean;
            units: number;
            /** @description Of its units. */
            fallen: number;
            /** @description Of all its units together. None where the rules keep it secret. */
            health: components["schemas"]["Gauge"] | null;
            attacks: number;
            hits: number;
            dealt: number;
            taken: number;
        };
        /**
         * Scoreboard
         * @description Made of nothing but what everybody has been told.
         */
        Scoreboard: {
            round: number;
            last_round: number | null;
            rows: components["schemas"]["ScoreRow"][];
        };
        /** SearchOffer */
        SearchOffer: {
            value: string;
            label: string;
        };
        /** SearchPage */
        SearchPage: {
            stage: ("asked" | "ended" | "paired" | "waiting") | "none";
            headline: string;
            /** @description Like the pace, that of the search, or else of the player's last. */
            ruleset: string;
            pace: number;
            /** @description While it waits, how far an opponent's rating may be from the player's. None for any distance. */
            reach: number | null;
            /** @description When it ends unless it finds someone, or its player answers. None during an outage. */
            deadline: number | null;
            /** @description The id of the battle that it has found. */
            lobby: string | null;
            ending: ("expired" | "left" | "missed" | "silent") | ("blocked" | "busy" | "full") | null;
            /** @description Where others are waiting, the fullest first. */
            elsewhere: components["schemas"]["Pool"][];
            /** @description The server's time. */
            now: number;
            rulesets: components["schemas"]["SearchOffer"][];
            paces: components["schemas"]["SearchOffer"][];
        };
        /** SeasonSummary */
        SeasonSummary: {
            id: string;
            number: number;
            title: string;
            /** @description Its champion, or else how far it has come. */
            headline: string;
            /** @enum {unknown} */
            status: "cancelled" | "open" | "over" | "paused" | "running";
            /** @description When it began, and how many entered. */
            facts: string;
            /** @description A line for each division below the first. */
            other_champions: string[];
        };
        /** SeasonView */
        SeasonView: {
            number: number;
            zone: string;
            /** @description Until it begins, the date that has been set for its first round. */
            first_date: components["schemas"]["Moment"] | null;
            /** @description The one whose date comes next, or the last. It is 0 until the season begins. */
            round: number;
            rounds: components["schemas"]["RoundView"][];
            tables: components["schemas"]["TableView"][];
            /** @description Of the matches that wait for another time than their round's date. */
            times: components["schemas"]["MatchTime"][];
            /** @description The soonest first. */
            appointments: components["schemas"]["Appointment"][];
            /** @description While it takes late entries. */
            entry_closes: components["schemas"]["Moment"] | null;
        };
        /** Seasons */
        Seasons: {
            seasons: components["schemas"]["SeasonSummary"][];
            next: number | null;
        };
        /** Seen */
        Seen: {
            rows: string[];
        };
        /** Shared */
        Shared: {
            /** @description The id for Telegram's `shareMessage`, if Telegram gave one. */
            message: string | null;
        };
        /**
         * Shelf
         * @description One of a person's groups, with what they may open of its content.
         */
        Shelf: {
            id: string;
            title: string;
            /** @description They may save maps and kits to it. Any member may save an encounter. */
            manages: boolean;
            sources: components["schemas"]["Original"][];
        };
        /** Shelves */
        Shelves: {
            groups: components["schemas"]["Shelf"][];
        };
        /** ShippedMap */
        ShippedMap: {
            value: string;
            label: string;
        };
        /** SideScore */
        SideScore: {
            /** @description The damage that everybody has been told of. */
            dealt: number;
            fallen: number;
            /** @description What is left, in percent. None where the rules keep it secret. */
            health: number | null;
            /** @description None where the rules count none. */
            points: number | null;
        };
        /** Sighting */
        Sighting: {
            cell: [
                number,
                number
            ];
            facing: ("e" | "n" | "ne" | "nw" | "s" | "se" | "sw" | "w") | null;
            when: string;
        };
        /** Slate */
        Slate: {
            id: string;
            title: string;
            rows: components["schemas"]["Row"][];
            /** @description It stands side by side with the next narrow one. */
            narrow: boolean;
        };
        /** Source */
        Source: [
            number,
            "loser" | "winner"
        ];
        /** Standing */
        Standing: {
            seat: number;
            name: string;
            side: number;
            kit: string;
            summary: string;
            /** @description Those that last beyond the battle, for a GM to start the next one from. */
            gauges: {
                [key: string]: number;
            };
        };
        /** Stat */
        Stat: {
            label: string;
            value: number;
            /** @description The best among the kits, so that their bars compare. */
            max: number;
        };
        /** Stop */
        Stop: {
            start: number;
            end: number;
        };
        /** StrangersLadder */
        StrangersLadder: {
            ruleset: string;
            players: number;
            /** @description The best, and the caller wherever they stand. */
            rows: components["schemas"]["LadderRow"][];
        };
        /**
         * Sum
         * @description Arithmetic that a player can follow: dice, what is added to them, and what that comes to.
         */
        Sum: {
            label: string;
            dice: components["schemas"]["Die"][];
            terms: components["schemas"]["Term"][];
            total: number;
            wins: boolean;
        };
        /** Summary */
        Summary: {
            id: string;
            ruleset: string;
            /** @enum {unknown} */
            status: "cancelled" | "open" | "over" | "paused" | "preparing" | "running";
            your_turn: boolean;
            title: string;
            headline: string;
            players: string[];
            deadline: number | null;
            verdict: ("draw" | "lost" | "won") | null;
        };
        /** TableView */
        TableView: {
            pool: number;
            /** @description With places within the pool. Of those who share one, the higher seed comes first. */
            standings: components["schemas"]["TournamentStanding"][];
            /** @description A division's, once the season is over. A group has none. */
            champions: number[];
            /** @description Who goes to the division above, or to the play-off, as things stand. */
            up: number[];
            down: number[];
            name: string;
        };
        /** Tally */
        Tally: {
            wins: number;
            draws: number;
            losses: number;
        };
        /**
         * Tap
         * @description A whole answer to the prompt, given with one tap.
         */
        Tap: {
            label: string;
            action: string;
            args: Record<string, unknown>;
            /** @description A sign or two, such as "+", to show in place of the label. */
            face: string | null;
            /** @description What the sign counts or does, such as "die". */
            word: string | null;
            /** @description A die to show in place of the label. */
            die: components["schemas"]["Die"] | null;
            /** @description It is how things already stand. */
            chosen: boolean;
            /** @description Why it cannot be taken now. It is listed all the same, so that its neighbours keep their places. */
            reason: string | null;
        };
        /** TeamView */
        TeamView: {
            id: number;
            name: string;
            /** @description In the order of joining, which says nothing of a line-up. */
            members: components["schemas"]["TeammateView"][];
            /** @description Its place in `entrants`, once it has one. */
            seed: number | null;
            mine: boolean;
            invites_me: boolean;
            /** @description The viewer has asked to join it. */
            asked: boolean;
        };
        /** TeammateView */
        TeammateView: {
            id: number;
            name: string;
            mine: boolean;
            captain: boolean;
            /** @description They have no team, and have asked to join the viewer's. */
            asks: boolean;
            /** @description They have no team, and the viewer's has invited them. */
            invited: boolean;
        };
        /** TeamsView */
        TeamsView: {
            size: number;
            /** @enum {unknown} */
            match: "battle" | "duels";
            most_members: number;
            teams: components["schemas"]["TeamView"][];
            /** @description Those who have entered, and have no team yet. */
            unattached: components["schemas"]["TeammateView"][];
            /** @description What comes next for a viewer who has no team, or whose team has too few for a seed. */
            advice: string | null;
            /** @description The viewer's own team's, while it is in the draw. */
            lineup: components["schemas"]["LineupView"] | null;
            /** @description For a captain whose team has room: the token with which `join` puts anyone straight into it. */
            invitation: string | null;
            /** @description Those that the viewer can take now. */
            options: components["schemas"]["Option"][];
        };
        /** Term */
        Term: {
            label: string;
            value: number;
        };
        /** Thing */
        Thing: {
            value: string;
            label: string;
            icon: string | null;
            /** @description As in a file, for another to begin as a copy of it. */
            entry: Record<string, unknown> | null;
        };
        /** TitleWon */
        TitleWon: {
            tournament: string;
            name: string;
            group: string;
            won_at: number;
            entrants: number;
            shared: boolean;
            team: string | null;
            division: string | null;
        };
        /**
         * Titles
         * @description The latest come first.
         */
        Titles: {
            items: components["schemas"]["TitleWon"][];
            /** @description Gives the next page, if there is one. */
            next: string | null;
        };
        /** TournamentFrame */
        TournamentFrame: {
            /** @enum {unknown} */
            type: "view";
            view: components["schemas"]["TournamentView"];
        };
        /** TournamentStanding */
        TournamentStanding: {
            seed: number;
            /** @description One more than the number of those ahead, so equals share it. */
            place: number;
            points: number;
            /** @description Walkovers count, and byes do not. */
            wins: number;
            draws: number;
            losses: number;
            tiebreak: number;
            gone: boolean;
            /** @description They have left, or have been knocked out. */
            out: boolean;
            /** @description Why they are gone ("left" if that was not kept), or "absent" if they were called and never came. */
            remark: ("disqualified" | "withdrew") | ("absent" | "left") | null;
            /** @description There are none until the tournament has a champion. */
            medal: ("bronze" | "gold" | "silver") | null;
        };
        /** TournamentSummary */
        TournamentSummary: {
            id: string;
            title: string;
            headline: string;
            /** @enum {unknown} */
            status: "cancelled" | "open" | "over" | "paused" | "running";
            /** @enum {unknown} */
            role: "entrant" | "judge" | "organiser" | "spectator";
            /** @enum {unknown} */
            format: "divisions" | "double" | "groups" | "robin" | "single" | "swiss";
            ruleset: string;
            my_next: number | null;
        };
        /** TournamentView */
        TournamentView: {
            id: string;
            seq: number;
            title: string;
            headline: string;
            /** @enum {unknown} */
            status: "cancelled" | "open" | "over" | "paused" | "running";
            /** @enum {unknown} */
            role: "entrant" | "judge" | "organiser" | "spectator";
            /** @enum {unknown} */
            format: "divisions" | "double" | "groups" | "robin" | "single" | "swiss";
            ruleset: string;
            organiser: string;
            judges: string[];
            terms: string[];
            /** @description If its battles have one: what to know of it before entering. */
            broadcast: string | null;
            starts_at: number | null;
            /** @description When playing hours next begin, while they are over for the day. */
            wakes_at: number | null;
            /** @description While it takes entries, and only for those who are in it: the token that lets an outsider enter. */
            invitation: string | null;
            most_entrants: number;
            /** @description In the order of joining, and by seed once it has begun. */
            entrants: components["schemas"]["EntrantView"][];
            rounds: number;
            matches: components["schemas"]["MatchView"][];
            standings: components["schemas"]["TournamentStanding"][];
            /** @description More than one when a league's first place is shared. */
            champions: number[];
            /** @description The first of them. */
            champion: number | null;
            /** @description The number of the viewer's next match, whether or not its opponent is known. */
            my_next: number | null;
            anytime: components["schemas"]["Option"][];
            desk: components["schemas"]["Option"][];
            audit: string[];
            overrides: number;
            /** @description The viewer is in it and new to its rules, and no match is waiting for them. */
            offers_lesson: boolean;
            /** @description Null unless it has commentators, or the viewer may name one. */
            commentary: components["schemas"]["Commentary"] | null;
            /** @description Its calendar and its tables, if it is one. */
            season: components["schemas"]["SeasonView"] | null;
            /** @description If it is played in teams. They are in `entrants` only once they have their seeds. */
            teams: components["schemas"]["TeamsView"] | null;
        };
        /** Tournaments */
        Tournaments: {
            tournaments: components["schemas"]["TournamentSummary"][];
        };
        /**
         * Track
         * @description A figure that is always in sight: the round, a score, a countdown.
         */
        Track: {
            id: string;
            label: string;
            value: number;
            max: number | null;
            /** @description Whose it is. */
            side: number | null;
            /** @description What it counts, where each side has one like it. */
            caption: string | null;
        };
        /**
         * Tutorial
         * @description How far a lesson has got, and what its step points at.
         */
        Tutorial: {
            /** @description From 1. Once the lesson is over, it is the last if that was done, and otherwise 0. */
            step: number;
            steps: number;
            /** @description What the step asks for. None while the sparring partner moves. */
            action: components["schemas"]["Action"] | null;
            cell: [
                number,
                number
            ] | null;
            unit: string | null;
        };
        /** Unit */
        Unit: {
            id: string;
            name: string;
            seat: number | null;
            side: number;
            mine: boolean;
            /** @description On the viewer's side, their own units included. */
            friendly: boolean;
            out: boolean;
            /** @description Among a seat's several units, the one that is acting. */
            active: boolean;
            /** @description It has had its turn this round. */
            spent: boolean;
            icon: string | null;
            /** @description A character or two that tell it from its side's other units, on the board and in orders. */
            tag: string | null;
            /** @description The unit that commands it. */
            leader: string | null;
            cell: [
                number,
                number
            ] | null;
            facing: ("e" | "n" | "ne" | "nw" | "s" | "se" | "sw" | "w") | null;
            last_seen: components["schemas"]["Sighting"] | null;
            /** @description Where it stands, when there is no board. */
            place: string | null;
            kit: string | null;
            gauges: {
                [key: string]: components["schemas"]["Gauge"];
            };
            figures: components["schemas"]["Figure"][];
            items: components["schemas"]["Item"][];
            statuses: string[];
            /** @description The icons of those of its statuses that deserve to be drawn on its piece. */
            badges?: string[];
        };
        /** View */
        View: {
            headline: string;
            board: components["schemas"]["Board"] | null;
            units: components["schemas"]["Unit"][];
            overlays: components["schemas"]["Overlay"][];
            markers: components["schemas"]["Marker"][];
            rays: components["schemas"]["Ray"][];
            /** @description Every player's seat has a place in it, whoever is looking. */
            order: components["schemas"]["Place"][];
            tracks: components["schemas"]["Track"][];
            slates: components["schemas"]["Slate"][];
            lottery: components["schemas"]["Lot"][];
            prompt: components["schemas"]["Prompt"] | null;
            anytime: components["schemas"]["Option"][];
            id: string;
            ruleset: string;
            title: string;
            /** @description Counts the changes to this viewer's view, and nothing else. */
            seq: number;
            /** @enum {unknown} */
            status: "cancelled" | "open" | "over" | "paused" | "preparing" | "running";
            /**
             * @description A GM who has held a seat is not all-seeing, and keeps that role.
             * @enum {unknown}
             */
            role: "commentator" | "gm" | "player" | "spectator";
            seat: number | null;
            alphabet: string;
            commitment: string;
            clock: components["schemas"]["ClockFace"] | null;
            /** @description While there is a prompt: how many times the viewer has been called upon, this one included. */
            call: number | null;
            /** @description The id of the tournament that it is a match of. */
            tournament: string | null;
            /** @description The id of the campaign that it is a scene of. */
            campaign?: string;
            /** @description Its players were paired by the queue, and are shown by their first names. */
            strangers?: boolean;
            /** @description While there is a seat to offer, and only for those who may offer it: the token for an outsider. */
            invitation: string | null;
            gm: string | null;
            /** @description Only where there are commentators, or the viewer may name one. */
            commentary?: components["schemas"]["Commentary"];
            /** @description The GM's commands, for the GM. */
            desk: components["schemas"]["Option"][];
            /** @description In a lesson, what to do now and why. */
            lesson: string | null;
            tutorial: components["schemas"]["Tutorial"] | null;
            plan: components["schemas"]["PlanCard"] | null;
            log: components["schemas"]["Line"][];
            /** @description The weightiest lines since the viewer last acted: one of their own attacks, and one of all the rest. */
            highlights: components["schemas"]["Line"][];
            events: components["schemas"]["Cue"][];
            /** @description It is the first round, and the viewer's first turn has not passed, so the lottery is news. */
            opening: boolean;
            /** @description The viewer has a teammate to write to. */
            team_talk: boolean;
            /** @description For a spectator, and for a player whose side has fallen and so sees nothing of the map. */
            scoreboard?: components["schemas"]["Scoreboard"];
            broadcast?: components["schemas"]["Broadcast"];
            lobby: components["schemas"]["Lobby"] | null;
            result: components["schemas"]["Result"] | null;
        };
        /** ViewFrame */
        ViewFrame: {
            /** @enum {unknown} */
            type: "view";
            view: components["schemas"]["View"];
        };
        /** Viewpoint */
        Viewpoint: {
            value: string;
            label: string;
        };
        /** Watching */
        Watching: {
            /** @description The people with no part in the battle who have it open. */
            watching: number;
        };
        /** WelcomeFrame */
        WelcomeFrame: {
            /** @enum {unknown} */
            type: "welcome";
            /** @description The server's time. */
            now: number;
        };
        /** WhoSees */
        WhoSees: {
            text: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Action = components['schemas']['Action'];
export type Appointment = components['schemas']['Appointment'];
export type Battles = components['schemas']['Battles'];
export type Belonging = components['schemas']['Belonging'];
export type Board = components['schemas']['Board'];
export type BoardView = components['schemas']['BoardView'];
export type Bounds = components['schemas']['Bounds'];
export type Broadcast = components['schemas']['Broadcast'];
export type CampaignSummary = components['schemas']['CampaignSummary'];
export type CampaignView = components['schemas']['CampaignView'];
export type Campaigns = components['schemas']['Campaigns'];
export type Cell = components['schemas']['Cell'];
export type ChapterCard = components['schemas']['ChapterCard'];
export type CharacterCard = components['schemas']['CharacterCard'];
export type Choice = components['schemas']['Choice'];
export type ClockFace = components['schemas']['ClockFace'];
export type Commentary = components['schemas']['Commentary'];
export type Cue = components['schemas']['Cue'];
export type DeedCard = components['schemas']['DeedCard'];
export type Die = components['schemas']['Die'];
export type DoneFrame = components['schemas']['DoneFrame'];
export type DraftKept = components['schemas']['DraftKept'];
export type DraftSaved = components['schemas']['DraftSaved'];
export type EditableRules = components['schemas']['EditableRules'];
export type EditorHome = components['schemas']['EditorHome'];
export type EntrantView = components['schemas']['EntrantView'];
export type ErrorFrame = components['schemas']['ErrorFrame'];
export type Exported = components['schemas']['Exported'];
export type Failure = components['schemas']['Failure'];
export type Figure = components['schemas']['Figure'];
export type Figures = components['schemas']['Figures'];
export type FileLink = components['schemas']['FileLink'];
export type Finding = components['schemas']['Finding'];
export type FixtureView = components['schemas']['FixtureView'];
export type Form = components['schemas']['Form'];
export type FormField = components['schemas']['FormField'];
export type Frame = components['schemas']['Frame'];
export type Gauge = components['schemas']['Gauge'];
export type Health = components['schemas']['Health'];
export type Invitation = components['schemas']['Invitation'];
export type Item = components['schemas']['Item'];
export type KitCard = components['schemas']['KitCard'];
export type KitRecord = components['schemas']['KitRecord'];
export type KitRecords = components['schemas']['KitRecords'];
export type LadderHistory = components['schemas']['LadderHistory'];
export type LadderRow = components['schemas']['LadderRow'];
export type Line = components['schemas']['Line'];
export type LineupView = components['schemas']['LineupView'];
export type ListedDraft = components['schemas']['ListedDraft'];
export type LiveBattle = components['schemas']['LiveBattle'];
export type LiveBattles = components['schemas']['LiveBattles'];
export type LiveFrame = components['schemas']['LiveFrame'];
export type LiveSide = components['schemas']['LiveSide'];
export type Lobby = components['schemas']['Lobby'];
export type LobbySeat = components['schemas']['LobbySeat'];
export type LogPage = components['schemas']['LogPage'];
export type Lot = components['schemas']['Lot'];
export type Made = components['schemas']['Made'];
export type MapCard = components['schemas']['MapCard'];
export type Mark = components['schemas']['Mark'];
export type Marker = components['schemas']['Marker'];
export type MatchResult = components['schemas']['MatchResult'];
export type MatchTime = components['schemas']['MatchTime'];
export type MatchView = components['schemas']['MatchView'];
export type Me = components['schemas']['Me'];
export type Moment = components['schemas']['Moment'];
export type Night = components['schemas']['Night'];
export type Offer = components['schemas']['Offer'];
export type OpenedDraft = components['schemas']['OpenedDraft'];
export type OpponentRecord = components['schemas']['OpponentRecord'];
export type OpponentRecords = components['schemas']['OpponentRecords'];
export type Option = components['schemas']['Option'];
export type Original = components['schemas']['Original'];
export type Outlook = components['schemas']['Outlook'];
export type Overlay = components['schemas']['Overlay'];
export type Palette = components['schemas']['Palette'];
export type Param = components['schemas']['Param'];
export type PastBattle = components['schemas']['PastBattle'];
export type PastBattles = components['schemas']['PastBattles'];
export type PatchFrame = components['schemas']['PatchFrame'];
export type Place = components['schemas']['Place'];
export type PlanCard = components['schemas']['PlanCard'];
export type PongFrame = components['schemas']['PongFrame'];
export type Pool = components['schemas']['Pool'];
export type Preview = components['schemas']['Preview'];
export type Profile = components['schemas']['Profile'];
export type Prompt = components['schemas']['Prompt'];
export type Question = components['schemas']['Question'];
export type RatingPoint = components['schemas']['RatingPoint'];
export type Ray = components['schemas']['Ray'];
export type RefusedStranger = components['schemas']['RefusedStranger'];
export type RefusedStrangers = components['schemas']['RefusedStrangers'];
export type Replay = components['schemas']['Replay'];
export type Result = components['schemas']['Result'];
export type Review = components['schemas']['Review'];
export type RoundView = components['schemas']['RoundView'];
export type Row = components['schemas']['Row'];
export type Scene = components['schemas']['Scene'];
export type SceneChanges = components['schemas']['SceneChanges'];
export type ScoreRow = components['schemas']['ScoreRow'];
export type Scoreboard = components['schemas']['Scoreboard'];
export type SearchOffer = components['schemas']['SearchOffer'];
export type SearchPage = components['schemas']['SearchPage'];
export type SeasonSummary = components['schemas']['SeasonSummary'];
export type SeasonView = components['schemas']['SeasonView'];
export type Seasons = components['schemas']['Seasons'];
export type Seen = components['schemas']['Seen'];
export type Shared = components['schemas']['Shared'];
export type Shelf = components['schemas']['Shelf'];
export type Shelves = components['schemas']['Shelves'];
export type ShippedMap = components['schemas']['ShippedMap'];
export type SideScore = components['schemas']['SideScore'];
export type Sighting = components['schemas']['Sighting'];
export type Slate = components['schemas']['Slate'];
export type Source = components['schemas']['Source'];
export type Standing = components['schemas']['Standing'];
export type Stat = components['schemas']['Stat'];
export type Stop = components['schemas']['Stop'];
export type StrangersLadder = components['schemas']['StrangersLadder'];
export type Sum = components['schemas']['Sum'];
export type Summary = components['schemas']['Summary'];
export type TableView = components['schemas']['TableView'];
export type Tally = components['schemas']['Tally'];
export type Tap = components['schemas']['Tap'];
export type TeamView = components['schemas']['TeamView'];
export type TeammateView = components['schemas']['TeammateView'];
export type TeamsView = components['schemas']['TeamsView'];
export type Term = components['schemas']['Term'];
export type Thing = components['schemas']['Thing'];
export type TitleWon = components['schemas']['TitleWon'];
export type Titles = components['schemas']['Titles'];
export type TournamentFrame = components['schemas']['TournamentFrame'];
export type TournamentStanding = components['schemas']['TournamentStanding'];
export type TournamentSummary = components['schemas']['TournamentSummary'];
export type TournamentView = components['schemas']['TournamentView'];
export type Tournaments = components['schemas']['Tournaments'];
export type Track = components['schemas']['Track'];
export type Tutorial = components['schemas']['Tutorial'];
export type Unit = components['schemas']['Unit'];
export type View = components['schemas']['View'];
export type ViewFrame = components['schemas']['ViewFrame'];
export type Viewpoint = components['schemas']['Viewpoint'];
export type Watching = components['schemas']['Watching'];
export type WelcomeFrame = components['schemas']['WelcomeFrame'];
export type WhoSees = components['schemas']['WhoSees'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
