// The plain sequential reader. It defines what a trace means; the fast path only gets there sooner.
#pragma once

#include "importers/trace/event_batch.h"

namespace importers::trace {

// Where in the file's structure the reader stands.
struct ReadState {
    enum class Part : std::uint8_t { Start, Fields, Events, End };
    enum class After : std::uint8_t { Opening, Item, Comma };

    Part part = Part::Start;
    After after = After::Opening;
    bool inObject = false; // the events are a field, not the whole file

    bool operator==(const ReadState&) const = default;
};

// Where a block that starts with an event is taken to begin.
constexpr ReadState betweenEvents(bool inObject) {
    return {ReadState::Part::Events, ReadState::After::Comma, inObject};
}

// Reads as much as can be decided from `text`, and returns how many bytes that was. The caller passes the
// rest again, with more behind it. When `last` is set, it reads everything.
std::size_t readLeniently(std::string_view text, Place place, bool last, ReadState& state, EventBatch& batch);

} // namespace importers::trace
