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
bool skipToNextCall(LenientJson& json, std::size_t from) {
    for (std::size_t quote = json.find('"', from); quote != std::string_view::npos;
         quote = json.find('"', quote + 1)) {
        if (isCallName(json.keyAt(quote).value_or(""))) {
            json.moveTo(quote);
            return true;
        }
    }
    return false;
}

// The scanner reads on where a dump, which Python wrote, can only be damaged.
bool repairedDamage(LenientJson& json) {
    return std::ranges::any_of(json.repairs(), [&](const LenientJson::Repair& repair) {
        const std::string_view rest = json.text().substr(repair.position);
        return repair.kind == JsonRepair::BareWord
                   ? !statisticOfWord(rest.substr(0, rest.find_first_of(",]} \t\r\n")))
                   : repair.kind == JsonRepair::ControlCharacter || repair.kind == JsonRepair::MissingValue;
    });
}

// As by a tool that sorts an object's keys, or keeps them in a hash table.
bool wasReordered(const model::Dump& dump) {
    std::size_t linked = 0;
    std::size_t early = 0;
    for (std::size_t index = 0; index < dump.calls.size(); ++index) {
        if (const std::uint32_t forward = dump.calls[index].forward; forward != model::noIndex) {
            ++linked;
            early += index < forward ? 1 : 0;
        }
    }
    const auto nameOf = [&](const model::DumpCall& call) { return dump.strings[call.name]; };
    return early * 4 > linked ||
           (dump.calls.size() >= 8 && std::ranges::is_sorted(dump.calls, {}, nameOf) &&
            std::ranges::count(dump.calls, dump.calls[0].stem, &model::DumpCall::stem) * 2 <
                std::ssize(dump.calls));
}

class DumpFileReader {
public:
    DumpFileReader(const QString& path, model::Dump& dump, model::Diagnostics& diagnostics)
        : m_path(path), m_dump(dump), m_diagnostics(diagnostics), m_cursor(path), m_entries(dump) {}

    void read(const std::stop_token& stop) {
        m_place = m_cursor.enterObject() ? Place::Settings : Place::Start;
        m_isEmpty = m_place == Place::Start && m_cursor.ranOut();
        const auto readItem = [&](LenientJson& json) {
            m_after = m_place;
            m_skipFrom = 0;
            return m_place == Place::Calls ? readCall(json) : m_place == Place::Settings && readSetting(json);
        };
        while (m_place != Place::End && !stop.stop_requested()) {
            if (m_cursor.advance(readItem)) {
                m_first = m_place == Place::Settings && m_after == Place::Calls;
                m_place = m_after;
            } else if (!skipDamage()) {
                break;
            }
        }
        settle();
    }

private:
    enum class Place { Start, Settings, Calls, End };

    void say(model::Severity severity, const QString& message, std::optional<std::uint64_t> position = {},
             std::int64_t count = 1) {
        m_diagnostics.push_back(diagnostic(severity, m_path, message, position, count));
    }

    bool readSetting(LenientJson& json) {
        const LenientJson::Next next = json.nextItem('}', m_first);
        if (next != LenientJson::Next::Item) {
            m_after = Place::End;
            return next == LenientJson::Next::End;
        }
        const std::optional<JsonToken> key = json.key();
        if (!key || isCallName(key->raw)) // a brace too many has ended the calls
            return false;
        if (key->raw == "data" && json.enter('{')) {
            m_after = Place::Calls;
            return m_hasData = true;
        }
        const std::optional<JsonToken> value = json.value(1);
        if (value && isAnyOf(key->raw, {"task", "level", "framework"}))
            (key->raw == "task" ? m_task : key->raw == "level" ? m_dump.level : m_framework) = value->text();
        return value.has_value();
    }

    bool readCall(LenientJson& json) {
        const LenientJson::Next next = json.nextItem('}', m_first);
        if (next != LenientJson::Next::Item) {
            m_after = Place::Settings;
            return next == LenientJson::Next::End;
        }
        const std::uint64_t position = m_cursor.position() + json.position();
        m_skipFrom = json.position() + 1;
        const std::optional<JsonToken> name = json.key();
        if (!name || json.ranOut())
            return false;
        if (!isEntryPart(name->raw)) {
            addCall(m_dump, name->text(m_scratch)).position = position;
            if (m_entries.read(json) && !repairedDamage(json))
                return true;
        }
        // This call, or the one before if a brace too many has cut off its parts.
        if (!m_dump.calls.empty()) {
            m_dump.values.resize(m_dump.calls.back().firstValue);
            m_dump.calls.pop_back();
        }
        return false;
    }

    // Returns whether a call follows it.
    bool skipDamage() {
        const std::uint64_t position = m_cursor.position();
        const bool cut = m_cursor.ranOut();
        m_first = m_cursor.advance([&](LenientJson& json) { return skipToNextCall(json, m_skipFrom); });
        m_place = m_first ? Place::Calls : m_place;
        if (m_first || !cut)
            m_firstDamaged = m_damaged++ == 0 ? position : m_firstDamaged;
        else
            m_dump.whole = false;
        return m_first;
    }

    void sayHowItEnded() {
        using enum model::Severity;
        const auto more = [](LenientJson& json) { return json.peek() != '\0'; };
        if (!m_cursor.damage().isEmpty())
            say(m_dump.calls.empty() ? Error : Warning, m_cursor.damage(), m_cursor.position());
        else if (m_isEmpty)
            say(Error, Messages::tr("The file is empty."));
        else if (!m_dump.whole)
            say(m_dump.calls.empty() ? Error : Warning,
                Messages::tr("The file is cut short. The %1 calls before this place were read.")
                    .arg(m_dump.calls.size()),
                m_cursor.position());
        else if (m_dump.calls.empty())
            say(Error, m_hasData ? Messages::tr("The dump holds no calls.")
                                 : Messages::tr("The file is no msprobe dump: it has no object \"data\"."));
        else if (m_place == Place::End && m_cursor.advance(more))
            say(Warning, Messages::tr("The file goes on after the end of the dump. The rest was not read."),
                m_cursor.position());
    }

    void settle() {
        using enum model::Severity;
        sayHowItEnded();
        if (m_damaged > 0 && (m_hasData || !m_dump.calls.empty()))
            say(Warning, Messages::tr("The file is damaged here. A call that cannot be read is left out."),
                m_firstDamaged, m_damaged);
        if (m_entries.refusedFiles > 0)
            say(Warning, Messages::tr("A data_name holds a folder, so that tensor is not read."), {},
                m_entries.refusedFiles);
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
    Place m_place = Place::Start;
    Place m_after = Place::Start; // once the item that is being read is whole
    std::size_t m_skipFrom = 0;   // if it is not
    bool m_first = true;
    bool m_isEmpty = false;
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
    if (wasReordered(*dump))
        diagnostics.push_back(diagnostic(
            model::Severity::Warning, path,
            Messages::tr("The calls are sorted by name or shuffled, so the order in which they ran is lost "
                         "and the first fault cannot be told. Use the file as msprobe wrote it.")));
    const QDir folder = QFileInfo(path).dir();
    useTensorFolder(*dump, folder.filePath("dump_tensor_data"));
    const auto beside = [&](const QString& name) {
        return folder.filePath(folder.exists(name) ? name : name + ".gz");
    };
    readStructure(beside("construct.json"), *dump, diagnostics);
    readStacks(beside("stack.json"), *dump, diagnostics);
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
