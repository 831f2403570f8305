#include "importers/trace/problems.h"

#include "importers/messages.h"

namespace importers::trace {
namespace {

QString messageFor(JsonRepair repair) {
    switch (repair) {
    case JsonRepair::InvalidUtf8: return Messages::tr("Bytes that are not UTF-8 were replaced by U+FFFD.");
    case JsonRepair::ControlCharacter: return Messages::tr("A raw control character in a string was kept.");
    case JsonRepair::InvalidEscape:
        return Messages::tr("A string was written without escaping. Its backslashes were kept as they are.");
    case JsonRepair::UnescapedQuote:
        return Messages::tr("Unescaped quotes in a name were kept as part of it.");
    case JsonRepair::SurplusComma: return Messages::tr("A surplus comma was ignored.");
    case JsonRepair::MissingComma: return Messages::tr("A missing comma between events was supplied.");
    case JsonRepair::BareWord: return Messages::tr("A bare word such as inf or nan was kept as text.");
    case JsonRepair::MissingValue: return Messages::tr("A missing value was read as null.");
    case JsonRepair::DecimalComma:
        return Messages::tr("A comma inside a number was read as its decimal point.");
    }
    return {};
}

QString messageFor(Problem problem) {
    switch (problem) {
    case Problem::EndsEarly:
        return Messages::tr("The trace ends early. Every complete event was kept; later ones are missing.");
    case Problem::Unreadable:
        return Messages::tr(
            "An entry that cannot be understood was dropped. Reading went on at the next event.");
    case Problem::TextAfterEnd:
        return Messages::tr("More text follows the end of the trace. Only the events in it were kept.");
    case Problem::BadTime:
        return Messages::tr(
            "An event was dropped because its time or duration is missing or not a valid number.");
    case Problem::NeverTimed:
        return Messages::tr("An event was dropped because it was never timed: its time and duration are 0.");
    case Problem::UnknownPhase:
        return Messages::tr("An event was dropped because its phase (ph) is missing or unknown.");
    case Problem::UnshownPhase:
        return Messages::tr(
            "An event of a kind that is not shown (an object, sample, mark or async step) was skipped.");
    case Problem::CounterWithoutValue: return Messages::tr("A counter event holds no finite number to draw.");
    case Problem::EndWithoutBegin: return Messages::tr("An end event was dropped because nothing had begun.");
    case Problem::BeginWithoutEnd: return Messages::tr("A begin event was dropped because it never ends.");
    case Problem::UnboundFlow:
        return Messages::tr("A flow was dropped because one of its points lies on no slice.");
    case Problem::BadBaseTime:
        return Messages::tr("baseTimeNanoseconds was ignored because it is no usable time.");
    }
    return {};
}

} // namespace

void Problems::add(int kind, Tally tally) {
    Tally& total = m_tallies.try_emplace({fileOf(tally.first), kind}, Tally{0, tally.first}).first->second;
    total.count += tally.count;
    total.first = std::min(total.first, tally.first);
}

void Problems::add(const Problems& other) {
    for (const auto& [key, tally] : other.m_tallies)
        add(key.second, tally);
}

model::Diagnostics Problems::describe(const QStringList& files) const {
    model::Diagnostics diagnostics;
    for (const auto& [key, tally] : m_tallies) {
        const auto problem = static_cast<Problem>(key.second);
        const bool note = problem == Problem::UnshownPhase || problem == Problem::CounterWithoutValue;
        const QString message = problem >= Problem::EndsEarly
                                    ? messageFor(problem)
                                    : messageFor(static_cast<JsonRepair>(key.second));
        diagnostics.push_back(diagnostic(note ? model::Severity::Note : model::Severity::Warning,
                                         files[static_cast<qsizetype>(key.first)], message,
                                         offsetOf(tally.first), tally.count));
    }
    return diagnostics;
}

} // namespace importers::trace
