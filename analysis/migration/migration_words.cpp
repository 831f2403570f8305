#include "analysis/migration/migration_tables.h"
#include "analysis/words.h"

#include <QStringList>

namespace analysis::migration {
namespace {

using model::migration::Item;
using model::migration::Topic;
using Tone = model::RowLook::Tone;

std::int64_t itemsAbout(const Survey& survey, Topic topic) {
    return std::ranges::count(survey.reports.items, topic, &Item::topic);
}

// A mode of the tool that does not look for unsupported calls cannot clear a project.
bool judgesSupport(const Survey& survey) {
    return std::ranges::any_of(survey.reports.reports, [](const model::migration::Report& report) {
        return report.name == "unsupported_api" || report.name == "full_unsupported_results";
    });
}

std::string migrationHeadline(const Survey& survey) {
    const std::int64_t unsupported = itemsAbout(survey, Topic::Unsupported);
    if (unsupported == 1)
        return Words::tr("1 call is not supported on the NPU.");
    if (unsupported > 0)
        return filled(Words::tr("%1 calls are not supported on the NPU."), model::formatCount(unsupported));
    if (itemsAbout(survey, Topic::CudaOperator) > 0)
        return Words::tr("The project has CUDA operators of its own, which must be ported.");
    if (!judgesSupport(survey))
        return Words::tr("These reports do not say whether every call is supported.");
    if (itemsAbout(survey, Topic::Skipped) + itemsAbout(survey, Topic::Unknown) > 0 ||
        survey.reports.incomplete)
        return Words::tr("No unsupported call was found, but not everything was checked.");
    return Words::tr("No unsupported call was found.");
}

std::string migrationCaveats(const Survey& survey) {
    const std::vector<Item>& items = survey.reports.items;
    const auto skipped = std::ranges::find(items, Topic::Skipped, &Item::topic);
    if (const std::int64_t count = itemsAbout(survey, Topic::Skipped); count > 0)
        return count == 1 ? filled(Words::tr("The tool skipped %1, which may hide more."), skipped->file)
                          : filled(Words::tr("The tool skipped %1 files, which may hide more."),
                                   model::formatCount(count));
    return survey.reports.hasLog
               ? std::string()
               : Words::tr("Without the tool's log, it is unknown whether files were skipped.");
}

std::string costliestAdvice(const Survey& survey) {
    if (!survey.times)
        return {};
    const Item* best = nullptr;
    for (const Item& item : survey.reports.items) {
        if ((item.topic == Topic::Performance || item.topic == Topic::Affinity) && survey.timeOf(item) &&
            (!best || survey.timeOf(item)->timeNs() > survey.timeOf(*best)->timeNs()))
            best = &item;
    }
    return best ? filled(Words::tr(
                             "Of the APIs with advice on speed, %1 takes the most time in the profile: %2."),
                         best->api, model::formatDuration(survey.timeOf(*best)->timeNs()))
                : Words::tr("The profile shows none of the APIs with advice on speed. It needs the host's "
                            "operators.");
}

} // namespace

Answer answerOf(const Survey& survey) {
    const std::vector<Item>& items = survey.reports.items;
    const bool blocked = !items.empty() && items.front().topic <= Topic::CudaOperator;
    const bool doubtful =
        survey.reports.incomplete || (!items.empty() && items.front().topic <= Topic::Unknown);
    std::string first;
    if (blocked)
        first = items.front().file.empty()
                    ? filled(Words::tr("First: %1."), items.front().api)
                    : filled(Words::tr("First: %1 in %2."), items.front().api, placeOf(items.front()));

    return {blocked                 ? Tone::Error
            : doubtful              ? Tone::Warning
            : judgesSupport(survey) ? Tone::Good
                                    : Tone::Plain,
            migrationHeadline(survey), sentencesOf(first, migrationCaveats(survey)), costliestAdvice(survey)};
}

std::string topicTitle(Topic topic) {
    return std::array{Words::tr("Unsupported"),
                      Words::tr("CUDA operators"),
                      Words::tr("Skipped files"),
                      Words::tr("Unknown"),
                      Words::tr("Precision advice"),
                      Words::tr("Performance advice"),
                      Words::tr("Tuned replacements"),
                      Words::tr("Dynamic shapes"),
                      Words::tr("Changes")}[static_cast<std::size_t>(topic)];
}

Tone toneOf(Topic topic) {
    return topic <= Topic::CudaOperator ? Tone::Error : topic <= Topic::Unknown ? Tone::Warning : Tone::Plain;
}

std::string noteOf(const Item& item) {
    const QString text = QString::fromStdString(item.text);
    if (item.namesFunctions && !text.isEmpty())
        return filled(Words::tr("It affects %1."), text.split('\n').join(", ").toStdString());
    if (item.topic == Topic::Affinity)
        return filled(Words::tr("Try %1."), item.text);
    if (item.topic == Topic::DynamicShape)
        return filled(Words::tr("Its shapes vary: %1"), text.simplified().toStdString());
    if (!text.isEmpty())
        return text.simplified().toStdString();
    return item.topic == Topic::Unsupported ? Words::tr("Replace it or remove it.")
           : item.topic == Topic::CudaOperator
               ? Words::tr("Port it, or replace it with torch's own operators.")
           : item.topic == Topic::Unknown ? Words::tr("It is on none of the tool's lists. Try it on the NPU.")
                                          : std::string();
}

std::string placeOf(const Item& item) {
    if (!item.line)
        return item.file;
    return item.file.empty() ? filled(Words::tr("line %1"), std::to_string(*item.line))
                             : item.file + ':' + std::to_string(*item.line);
}

} // namespace analysis::migration
