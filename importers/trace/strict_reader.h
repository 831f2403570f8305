// The fast path: reads a block of whole, strictly valid events with simdjson.
#pragma once

#include "importers/trace/event_batch.h"

namespace importers::trace {

class StrictReader {
public:
    // How many bytes before and behind the text must belong to the same buffer.
    static constexpr std::size_t margin = 64;

    StrictReader();
    ~StrictReader();

    // The text must be events that are each followed by a comma. It is changed during the call and then
    // restored. Returns false, with rubbish in the batch, for anything else, and for all that would need a
    // repair.
    bool read(std::span<char> text, Place place, EventBatch& batch);

private:
    class Parser;
    std::unique_ptr<Parser> m_parser;
};

} // namespace importers::trace
