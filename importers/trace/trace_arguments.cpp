#include "importers/trace/trace_arguments.h"

#include "importers/trace/lenient_event.h"
#include "importers/trace/problems.h"

namespace importers::trace {
namespace {

// A stretch of a file's text that moves forward with the events asked for.
class EventWindow {
public:
    explicit EventWindow(const TextFile& file) : m_stream(file.reopen()) {}

    // The tokens last until the next call.
    bool read(std::uint64_t offset, TraceEvent& event) {
        if (offset < m_start || offset > m_start + m_text.size()) {
            m_stream->seek(offset);
            m_start = offset;
            m_text.clear();
        }
        for (bool more = true;;) {
            LenientJson json(std::string_view(m_text).substr(offset - m_start));
            const bool whole = json.peek() == '{' && readEvent(json, event);
            if (!json.ranOut() || !more)
                return whole;
            m_text.erase(0, offset - m_start);
            m_start = offset;
            const std::size_t kept = m_text.size();
            m_text.resize(kept + std::max<std::size_t>(kept, 32 << 10));
            m_text.resize(kept + m_stream->read(m_text.data() + kept, m_text.size() - kept));
            more = m_text.size() > kept;
        }
    }

private:
    std::unique_ptr<ByteStream> m_stream;
    std::string m_text;
    std::uint64_t m_start = 0;
};

} // namespace

std::string TraceArguments::read(std::span<const std::uint64_t> sources, const Visit& visit) const {
    std::optional<EventWindow> window;
    TraceEvent event;
    model::Arguments arguments;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const TextFile& file = m_files[fileOf(sources[i])];
        const bool sameFile = i > 0 && fileOf(sources[i - 1]) == fileOf(sources[i]);
        if (!sameFile)
            window.emplace(file);
        if ((!sameFile && file.stamp().changed()) || !window->read(offsetOf(sources[i]), event))
            return file.stamp().whyArgumentsAreGone();
        arguments.clear();
        for (const JsonMember& arg : event.args)
            arguments.push_back({arg.key.text(), arg.value ? arg.value.text() : "null"});
        if (!visit(i, arguments))
            break;
    }
    return {};
}

} // namespace importers::trace
