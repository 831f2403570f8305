// One trace event as tokens. Both readers fill this, so everything after them is written once.
#pragma once

#include "importers/io/json_token.h"

namespace importers::trace {

// The arguments whose arrays keep their text.
inline bool holdsWantedArray(std::string_view key) {
    return spells(key, "Input Dims") || spells(key, "Input type") || spells(key, "Input dims");
}

// For the hot path. GCC builds a whole token on the stack and copies it, and a wide load behind narrow stores
// stalls the processor.
[[gnu::always_inline]] inline void storeToken(JsonToken& token, std::string_view raw, JsonType type,
                                              bool plain) {
    token.raw = {raw.data(), raw.size()};
    token.type = type;
    token.plain = plain;
}

struct TraceEvent {
    struct Fields {
        JsonToken ph, name, cat, pid, tid, ts, dur, id, bp;
        bool any = false;
    };

    Fields fields;
    JsonMembers args;
    JsonMembers id2;

    void clear() {
        fields = {};
        args.clear();
        id2.clear();
    }

    // Where the members of that key's object go, if they are wanted.
    JsonMembers* membersFor(std::string_view key) {
        return spells(key, "args") ? &args : spells(key, "id2") ? &id2 : nullptr;
    }

    [[gnu::always_inline]] void set(std::string_view key, const JsonToken& value) {
        fields.any = true;
        if (JsonToken* field = fieldFor(key))
            storeToken(*field, value.raw, value.type, value.plain);
    }

private:
    [[gnu::always_inline]] JsonToken* fieldFor(std::string_view key) {
        switch (key.size()) {
        case 2:
            return spells(key, "ph")   ? &fields.ph
                   : spells(key, "ts") ? &fields.ts
                   : spells(key, "id") ? &fields.id
                   : spells(key, "bp") ? &fields.bp
                                       : nullptr;
        case 3:
            return spells(key, "pid")   ? &fields.pid
                   : spells(key, "tid") ? &fields.tid
                   : spells(key, "dur") ? &fields.dur
                   : spells(key, "cat") ? &fields.cat
                                        : nullptr;
        default: return spells(key, "name") ? &fields.name : nullptr;
        }
    }
};

} // namespace importers::trace
