#include "app/command.h"

#include "importers/cache/timeline_cache.h"
#include "importers/io/archive_cache.h"
#include "model/parallel.h"

namespace app {
namespace {

int integerIn(const QString& text, const QString& option, int least) {
    bool valid = false;
    const int value = text.toInt(&valid);
    if (!valid || value < least)
        throw UsageError{Cli::tr("--%1 needs a whole number of %2 or more, not \"%3\".")
                             .arg(option, QString::number(least), text)};
    return value;
}

} // namespace

QList<QCommandLineOption> Narrowing::options() {
    return {{"rank", Cli::tr("Only these ranks, such as 0 or 0,3."), "N"},
            {"step", Cli::tr("Only this step. Device work belongs to the step that launched it."), "N"},
            {"jobs", Cli::tr("How many threads to use. The default is one for each core."), "N"},
            {"no-cache",
             Cli::tr("Neither read nor write a cache. Archives are unpacked into a temporary folder.")}};
}

Narrowing Narrowing::from(const QCommandLineParser& parser, const QStringList& named) {
    constexpr int mostThreads = 256;
    Narrowing narrowing{
        named + parser.positionalArguments(),
        {},
        integerOption(parser, "step", 0),
        std::min(integerOption(parser, "jobs", 1).value_or(model::defaultThreadCount()), mostThreads)};
    if (narrowing.paths.isEmpty())
        throw UsageError{Cli::tr("Name a trace file, a profiler folder or a dump.")};
    for (const QString& list : parser.values("rank")) {
        for (const QString& rank : list.split(','))
            narrowing.ranks.append(integerIn(rank, "rank", 0));
    }
    if (parser.isSet("no-cache")) {
        importers::setArchiveCache({.keep = false});
        importers::setTimelineCache({.keep = false});
    }
    return narrowing;
}

std::optional<int> integerOption(const QCommandLineParser& parser, const QString& name, int least) {
    return parser.isSet(name) ? std::optional(integerIn(parser.value(name), name, least)) : std::nullopt;
}

std::optional<int> choiceOption(const QCommandLineParser& parser, const QString& name,
                                const QStringList& choices) {
    if (!parser.isSet(name))
        return std::nullopt;
    if (!choices.contains(parser.value(name)))
        throw UsageError{
            Cli::tr("--%1 must be one of %2, not \"%3\".").arg(name, choices.join(", "), parser.value(name))};
    return static_cast<int>(choices.indexOf(parser.value(name)));
}

} // namespace app
