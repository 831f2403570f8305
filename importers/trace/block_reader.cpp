#include "importers/trace/block_reader.h"

#include "importers/trace/lenient_reader.h"
#include "importers/trace/strict_reader.h"
#include "model/parallel.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace importers::trace {
namespace {

// Text with the margins that StrictReader needs.
class PaddedText {
public:
    std::span<char> span() { return {m_bytes.data() + StrictReader::margin, m_size}; }
    std::string_view view() const { return {m_bytes.data() + StrictReader::margin, m_size}; }
    std::size_t size() const { return m_size; }

    void resize(std::size_t size) {
        if (m_bytes.size() < size + 2 * StrictReader::margin)
            m_bytes.resize(size + 2 * StrictReader::margin);
        m_size = size;
    }
    void append(std::string_view text) {
        resize(m_size + text.size());
        std::copy(text.begin(), text.end(), span().last(text.size()).begin());
    }
    void dropFront(std::size_t count) {
        std::copy(span().begin() + static_cast<std::ptrdiff_t>(count), span().end(), span().begin());
        m_size -= count;
    }

private:
    std::vector<char> m_bytes = std::vector<char>(2 * StrictReader::margin);
    std::size_t m_size = 0;
};

struct Block {
    PaddedText text;
    Place place = 0;
    std::size_t index = 0;
    bool last = false;

    EventBatch batch;
    ReadState before;
    ReadState after;
    std::size_t used = 0;
    bool strict = false;
};

// The last place that looks like `}, {"`, or the end of the text.
std::size_t likelyEventStart(std::string_view text) {
    const auto visibleBefore = [&](std::size_t at) {
        return at == 0 || at == std::string_view::npos ? std::string_view::npos
                                                       : text.find_last_not_of(" \t\r\n", at - 1);
    };
    for (std::size_t at = text.rfind('{'); at != std::string_view::npos && at > 0;
         at = text.rfind('{', at - 1)) {
        const std::size_t quote = text.find_first_not_of(" \t\r\n", at + 1);
        const std::size_t comma = visibleBefore(at);
        const std::size_t brace = visibleBefore(comma);
        if (quote != std::string_view::npos && brace != std::string_view::npos && text[quote] == '"' &&
            text[comma] == ',' && text[brace] == '}')
            return at;
    }
    return text.size();
}

class BlockPipeline {
public:
    BlockPipeline(ByteStream& stream, std::size_t fileIndex, const BlockOptions& options, TraceData& data)
        : m_stream(stream), m_options(options), m_data(data), m_nextPlace(placeOf(fileIndex, 0)) {}

    void work() {
        StrictReader strict;
        while (std::unique_ptr<Block> block = nextBlock()) {
            parse(*block, block->index == 0 ? ReadState{} : betweenEvents(m_inObject), strict);
            deliver(std::move(block), strict);
        }
    }

    void abandon() { m_abandoned = true; }

    BlockCounts counts;

private:
    std::unique_ptr<Block> nextBlock() {
        std::unique_ptr<Block> block = spareBlock();
        const std::lock_guard lock(m_readMutex);
        if (m_readAll || m_abandoned || m_options.stop.stop_requested())
            return nullptr;
        PaddedText& text = block->text;
        text.resize(0);
        text.append(m_uncut);
        text.resize(m_uncut.size() + m_options.blockBytes);
        const std::size_t got =
            m_stream.read(text.span().last(m_options.blockBytes).data(), m_options.blockBytes);
        text.resize(m_uncut.size() + got);
        block->last = m_readAll = got < m_options.blockBytes;

        const std::size_t cut = block->last ? text.size() : likelyEventStart(text.view());
        m_uncut = text.view().substr(cut);
        text.resize(cut);
        block->index = m_nextIndex++;
        block->place = m_nextPlace;
        m_nextPlace += cut;
        counts.textBytes += cut;
        if (m_options.progress)
            m_options.progress(m_stream.filePosition());
        return block;
    }

    // Waits while too many blocks are unmerged, which bounds the memory when one thread falls behind.
    std::unique_ptr<Block> spareBlock() {
        std::unique_lock lock(m_queueMutex);
        const auto limit = static_cast<std::size_t>(m_options.threads) * 4;
        while (m_parsed.size() >= limit && !m_abandoned)
            m_merged.wait_for(lock, std::chrono::milliseconds(20));
        if (m_spare.empty())
            return std::make_unique<Block>();
        std::unique_ptr<Block> block = std::move(m_spare.back());
        m_spare.pop_back();
        return block;
    }

    static void parse(Block& block, ReadState state, StrictReader& strict) {
        block.before = block.after = state;
        block.batch.clear();
        block.strict = !block.last && state == betweenEvents(state.inObject) &&
                       strict.read(block.text.span(), block.place, block.batch);
        block.used = block.text.size();
        if (!block.strict) {
            block.batch.clear();
            block.used = readLeniently(block.text.view(), block.place, block.last, block.after, block.batch);
        }
    }

    // Whoever brings the block that is due merges it, and those waiting behind it; the others go on parsing.
    void deliver(std::unique_ptr<Block> block, StrictReader& strict) {
        std::unique_lock lock(m_queueMutex);
        const std::size_t index = block->index;
        m_parsed.emplace(index, std::move(block));
        if (index != m_dueIndex)
            return;
        while (auto due = m_parsed.extract(m_dueIndex)) {
            lock.unlock();
            merge(*due.mapped(), strict);
            lock.lock();
            ++m_dueIndex;
            m_spare.push_back(std::move(due.mapped()));
            m_merged.notify_all();
        }
    }

    void merge(Block& block, StrictReader& strict) {
        if (counts.endlessAt)
            return;
        if (m_leftover.text.size() == 0) {
            if (block.before != m_state)
                parse(block, m_state, strict);
            accept(block);
            m_leftover.text.append(block.text.view().substr(block.used));
            m_leftover.place = block.place + block.used;
        } else {
            m_leftover.text.append(block.text.view());
            m_leftover.last = block.last;
            // A huge event is tried again only when its text has doubled, which keeps the cost linear.
            if (!block.last && m_leftover.text.size() < m_retrySize)
                return;
            parse(m_leftover, m_state, strict);
            accept(m_leftover);
            m_leftover.text.dropFront(m_leftover.used);
            m_leftover.place += m_leftover.used;
        }
        m_retrySize = std::min(2 * m_leftover.text.size(), m_options.longestEventBytes);
        if (m_leftover.text.size() >= m_options.longestEventBytes) {
            counts.endlessAt = offsetOf(m_leftover.place);
            abandon();
        }
    }

    void accept(const Block& block) {
        m_data.append(block.batch);
        m_state = block.after;
        m_inObject = m_state.inObject;
        ++(block.strict ? counts.strict : counts.lenient);
    }

    ByteStream& m_stream;
    const BlockOptions& m_options;
    TraceData& m_data;
    std::atomic<bool> m_abandoned = false;
    std::atomic<bool> m_inObject = false; // a part of the guess

    std::mutex m_readMutex;
    std::string m_uncut;
    Place m_nextPlace;
    std::size_t m_nextIndex = 0;
    bool m_readAll = false;

    std::mutex m_queueMutex;
    std::condition_variable m_merged;
    std::map<std::size_t, std::unique_ptr<Block>> m_parsed;
    std::vector<std::unique_ptr<Block>> m_spare;
    std::size_t m_dueIndex = 0;

    // Only the merging thread touches these.
    ReadState m_state;
    Block m_leftover;
    std::size_t m_retrySize = 0;
};

} // namespace

BlockCounts readBlocks(ByteStream& stream, std::size_t fileIndex, const BlockOptions& options,
                       TraceData& data) {
    data.beginFile();
    BlockPipeline pipeline(stream, fileIndex, options, data);
    model::parallelFor(static_cast<std::size_t>(options.threads), options.threads, [&](std::size_t) {
        try {
            pipeline.work();
        } catch (...) {
            pipeline.abandon();
            throw;
        }
    });
    data.endFile();
    return pipeline.counts;
}

} // namespace importers::trace
