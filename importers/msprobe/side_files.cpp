#include "importers/msprobe/side_files.h"

#include "importers/io/json_cursor.h"
#include "importers/messages.h"

#include <algorithm>

namespace importers::msprobe {
namespace {

// Gives `take` each member of the file's object, and the elements of its value if that is a list.
void readSideFile(const QString& path, const QString& loss, model::Diagnostics& diagnostics,
                  const std::function<void(const JsonMember&, const JsonMembers&)>& take) {
    if (!QFileInfo::exists(path))
        return;
    JsonCursor cursor(path);
    JsonMembers elements;
    bool first = true;
    bool ended = false;
    const auto readMember = [&](LenientJson& json) {
        const LenientJson::Next next = json.nextItem('}', first);
        if (ended = next == LenientJson::Next::End; next != LenientJson::Next::Item)
            return false;
        elements.clear();
        const std::optional<JsonToken> key = json.key();
        const std::optional<JsonToken> value = key ? json.value(1, &elements) : std::nullopt;
        if (!value || json.ranOut())
            return false;
        take({*key, *value}, elements);
        return true;
    };
    for (bool open = cursor.enterObject(); open && cursor.advance(readMember);)
        first = false;
    if (ended)
        return;
    const QString cause = !cursor.damage().isEmpty() ? cursor.damage()
                          : cursor.ranOut()          ? Messages::tr("The file is cut short.")
                                                     : Messages::tr("The file is damaged at this place.");
    diagnostics.push_back(diagnostic(model::Severity::Warning, path,
                                     Messages::tr("%1 %2", "two sentences").arg(cause, loss),
                                     cursor.position()));
}

// Finds a call by the id of its name.
class CallsByName {
public:
    explicit CallsByName(model::Dump& dump) : m_dump(dump), m_calls(dump.strings.size(), model::noIndex) {
        for (std::uint32_t index = 0; index < dump.calls.size(); ++index)
            m_calls[dump.calls[index].name] = index;
    }

    model::DumpCall* find(model::StringId name) const {
        return name < m_calls.size() && m_calls[name] != model::noIndex ? &m_dump.calls[m_calls[name]]
                                                                        : nullptr;
    }

private:
    model::Dump& m_dump;
    std::vector<std::uint32_t> m_calls;
};

} // namespace

// Newer files list the calls that share a stack, and then its frames. Older ones give each call its frames.
void readStacks(const QString& path, model::Dump& dump, model::Diagnostics& diagnostics) {
    const CallsByName calls(dump);
    std::string scratch;
    const auto place = [&](const JsonToken& name) {
        if (model::DumpCall* call = calls.find(dump.strings.intern(name.text(scratch))))
            call->stack = static_cast<std::uint32_t>(dump.stacks.size() - 1);
    };
    readSideFile(path, Messages::tr("Later calls have no stack."), diagnostics,
                 [&](const JsonMember& member, const JsonMembers& elements) {
                     const bool grouped = elements.size() == 2 && elements[0].value.type == JsonType::Array;
                     std::vector<model::StringId>& frames = dump.stacks.emplace_back();
                     for (const JsonMember& frame :
                          grouped ? LenientJson::membersOf(elements[1].value.raw) : elements)
                         frames.push_back(dump.strings.intern(frame.value.text(scratch)));
                     if (!grouped)
                         return place(member.key);
                     for (const JsonMember& name : LenientJson::membersOf(elements[0].value.raw))
                         place(name.value);
                 });
}

// With Megatron's micro-batches, a name has a pair: its parent and its number, which is -1 before the first.
void readStructure(const QString& path, model::Dump& dump, model::Diagnostics& diagnostics) {
    const CallsByName calls(dump);
    std::string scratch;
    QString firstOdd;
    std::int64_t odd = 0;
    readSideFile(path, Messages::tr("Later calls have no module."), diagnostics,
                 [&](const JsonMember& member, const JsonMembers& elements) {
                     if (member.key.raw == "megatron_micro_step_number")
                         return;
                     const bool isPair = member.value.type == JsonType::Array && !elements.empty();
                     const JsonToken parent = isPair ? elements.front().value : member.value;
                     const bool named = parent.type == JsonType::String;
                     const std::optional<double> step =
                         isPair && elements.size() == 2 ? elements.back().value.finiteNumber() : std::nullopt;
                     if (((parent && !named) || (isPair && !step)) && odd++ == 0)
                         firstOdd = QString::fromStdString(member.key.text());
                     const model::StringId name = dump.strings.intern(member.key.text(scratch));
                     dump.structure.emplace_back(name, named ? dump.strings.intern(parent.text(scratch)) : 0);
                     if (model::DumpCall* call = calls.find(name))
                         call->parent = dump.structure.back().second;
                     if (step || !dump.microSteps.empty())
                         dump.microSteps.resize(dump.structure.size());
                     if (step)
                         dump.microSteps.back() =
                             static_cast<std::uint32_t>(std::clamp<double>(*step, 0, model::noIndex - 1));
                 });
    if (odd > 0)
        diagnostics.push_back(diagnostic(
            model::Severity::Warning, path,
            Messages::tr("The entry of %1 is neither a parent's name nor a name and a micro-batch number. "
                         "What cannot be read of it is ignored.")
                .arg(firstOdd),
            {}, odd));
}

} // namespace importers::msprobe
