#include "importers/msprobe/dump_reader.h"

#include "importers/io/json_cursor.h"
#include "importers/messages.h"
#include "importers/msprobe/call_names.h"
#include "importers/msprobe/entry_reader.h"
#include "importers/msprobe/lone_tensor.h"
#include "importers/msprobe/side_files.h"
#include "importers/text_tests.h"

namespace importers::msprobe {
namespace {

// Moves to the next key that names a call.
bool skipToNextCall(LenientJson& json) {
    constexpr std::size_t none = std::string_view::npos;
    std::size_t quote = json.find('"', 0);
    while (quote != none && (quote = json.find('"', quote + 1)) != none) {
        const std::optional<std::string_view> key = json.keyAt(quote);
        if (key && containsAnyOf(*key, {".forward", ".backward", ".parameters_grad"})) {
            json.moveTo(quote);
            return true;
        }
    }
    return false;
}

class DumpFileReader {
public:
    DumpFileReader(const QString& path, model::Dump& dump, model::Diagnostics& diagnostics)
        : m_path(path), m_dump(dump), m_diagnostics(diagnostics), m_cursor(path), m_entries(dump) {}

    void read(const std::stop_token& stop) {
        bool first = true;
        bool atData = false;
        for (bool open = m_cursor.enterObject(); open; first = false) {
            open = m_cursor.advance([&](LenientJson& json) { return readSetting(json, first, atData); });
            if (open && atData)
                open = readCalls(stop);
        }
        settle();
    }

private:
    void say(model::Severity severity, const QString& message, std::optional<std::uint64_t> position = {},
             std::int64_t count = 1) {
        m_diagnostics.push_back(diagnostic(severity, m_path, message, position, count));
    }

    bool readSetting(LenientJson& json, bool first, bool& atData) {
        const std::optional<JsonToken> key =
            json.nextItem('}', first) == LenientJson::Next::Item ? json.key() : std::nullopt;
        if (atData = key && key->raw == "data" && json.enter('{'); atData)
            return m_hasData = true;
        const std::optional<JsonToken> value = key ? json.value(1) : std::nullopt;
        if (value && isAnyOf(key->raw, {"task", "level", "framework"}))
            (key->raw == "task" ? m_task : key->raw == "level" ? m_dump.level : m_framework) = value->text();
        return value.has_value();
    }

    bool readCall(LenientJson& json, bool first, bool& ended) {
        const LenientJson::Next next = json.nextItem('}', first);
        if (ended = next == LenientJson::Next::End; next != LenientJson::Next::Item)
            return ended;
        const std::uint64_t position = m_cursor.position() + json.position();
        const std::optional<JsonToken> name = json.key();
        if (!name)
            return false;
        addCall(m_dump, name->text(m_scratch)).position = position;
        const bool whole = m_entries.read(json);
        if (!whole)
            m_dump.calls.pop_back();
        return whole;
    }

    // Returns whether it got to their end.
    bool readCalls(const std::stop_token& stop) {
        bool ended = false;
        for (bool first = true; !ended && !stop.stop_requested();) {
            if (m_cursor.advance([&](LenientJson& json) { return readCall(json, first, ended); })) {
                first = false;
                continue;
            }
            const std::uint64_t position = m_cursor.position();
            const bool cut = m_cursor.ranOut();
            if (first = m_cursor.advance(skipToNextCall); first || !cut)
                m_firstDamaged = m_damaged++ == 0 ? position : m_firstDamaged;
            if (!first) {
                m_dump.whole = !cut;
                return false;
            }
        }
        return ended;
    }

    void settle() {
        using enum model::Severity;
        if (!m_cursor.damage().isEmpty())
            say(m_dump.calls.empty() ? Error : Warning, m_cursor.damage(), m_cursor.position());
        else if (!m_hasData)
            say(Error, Messages::tr("The file is no msprobe dump: it has no object \"data\"."),
                m_cursor.position());
        else if (!m_dump.whole)
            say(m_dump.calls.empty() ? Error : Warning,
                Messages::tr("The file is cut short. The %1 calls before this place were read.")
                    .arg(m_dump.calls.size()),
                m_cursor.position());
        else if (m_dump.calls.empty())
            say(Error, Messages::tr("The dump holds no calls."));
        if (m_damaged > 0)
            say(Warning, Messages::tr("A damaged call was left out."), m_firstDamaged, m_damaged);
        if (m_entries.refusedFiles > 0)
            say(Warning, Messages::tr("A data_name holds a folder, so that tensor is not read."), {},
                m_entries.refusedFiles);
        const auto nameOf = [&](const model::DumpCall& call) { return m_dump.strings[call.name]; };
        if (m_dump.calls.size() >= 8 && std::ranges::is_sorted(m_dump.calls, {}, nameOf) &&
            std::ranges::count(m_dump.calls, m_dump.calls[0].stem, &model::DumpCall::stem) * 2 <
                std::ssize(m_dump.calls))
            say(Warning,
                Messages::tr("The calls are sorted by name, so the order in which they ran is lost and "
                             "the first fault cannot be told. Use the file as msprobe wrote it."));
        m_dump.mode = m_task == "tensor"                                ? model::DumpMode::Tensors
                      : m_entries.sawChecksum                           ? model::DumpMode::Checksums
                      : m_task != "structure" || m_entries.sawStatistic ? model::DumpMode::Statistics
                                                                        : model::DumpMode::Structure;
        if (m_framework.empty() ? m_entries.sawMindSpore : m_framework == "mindspore")
            m_dump.framework = model::Framework::MindSpore;
    }

    QString m_path;
    model::Dump& m_dump;
    model::Diagnostics& m_diagnostics;
    JsonCursor m_cursor;
    EntryReader m_entries;
    std::string m_task, m_framework, m_scratch;
    bool m_hasData = false;
    std::int64_t m_damaged = 0;
    std::uint64_t m_firstDamaged = 0;
};

} // namespace

std::shared_ptr<model::Dump> readDump(const QString& path, model::Diagnostics& diagnostics,
                                      const std::stop_token& stop) {
    auto dump = std::make_shared<model::Dump>();
    dump->path = QDir::toNativeSeparators(path).toStdString();
    DumpFileReader(path, *dump, diagnostics).read(stop);
    if (dump->calls.empty() || stop.stop_requested())
        return nullptr;
    linkPasses(*dump);
    const QDir folder = QFileInfo(path).dir();
    useTensorFolder(*dump, folder.filePath("dump_tensor_data"));
    readStructure(folder.filePath("construct.json"), *dump, diagnostics);
    readStacks(folder.filePath("stack.json"), *dump, diagnostics);
    if (const QFileInfo log(folder.filePath("dump_error_info.log")); log.size() > 0)
        diagnostics.push_back(diagnostic(
            model::Severity::Warning, log.filePath(),
            Messages::tr("The dumper met errors, so calls may be missing. This file lists them.")));
    return dump;
}

std::string entryText(const model::Dump& dump, const model::DumpCall& call) {
    TextFile file(QString::fromStdString(dump.path));
    const std::unique_ptr<ByteStream> stream = file.open();
    stream->seek(call.position);
    std::string text;
    for (;;) {
        const std::size_t kept = text.size();
        text.resize(kept * 2 + 4096);
        text.resize(kept + stream->read(text.data() + kept, text.size() - kept));
        LenientJson json(text);
        const std::optional<JsonToken> name = json.key();
        const std::optional<JsonToken> entry =
            name && name->text() == dump.strings[call.name] ? json.value(1) : std::nullopt;
        if (entry || !json.ranOut() || text.size() == kept)
            return entry ? std::string(entry->raw) : std::string();
    }
}

} // namespace importers::msprobe
