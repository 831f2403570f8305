// Reads a trace file on several threads, with the result of the sequential reader.
//
// The text is cut where an event seems to start, and each block is parsed on the guess that it really does.
// Blocks are then merged in order. A guess stands if the block before ended cleanly between two events; if
// not (the cut fell inside an event, or in damage), the block is read again behind what was left over. So a
// wrong guess or a bad byte costs one block's time, and never an event.
#pragma once

#include "importers/io/byte_stream.h"
#include "importers/trace/trace_data.h"

namespace importers::trace {

struct BlockOptions {
    int threads = 1;
    std::size_t blockBytes = 256 << 10; // with simdjson's index, this stays in a core's cache
    std::stop_token stop;
    std::function<void(std::uint64_t filePosition)> progress;
    std::size_t longestEventBytes = 256 << 20; // it has to be held whole
};

struct BlockCounts {
    std::size_t strict = 0;
    std::size_t lenient = 0;
    std::uint64_t textBytes = 0;
    std::optional<std::uint64_t> endlessAt; // the reading ended at a longer event, which starts there
};

// Appends the file's events. `fileIndex` is its place among the rank's files.
BlockCounts readBlocks(ByteStream& stream, std::size_t fileIndex, const BlockOptions& options,
                       TraceData& data);

} // namespace importers::trace
