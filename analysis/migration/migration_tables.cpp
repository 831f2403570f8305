#include "analysis/migration/migration_tables.h"

#include "analysis/words.h"

#include <set>

namespace analysis::migration {
namespace {

using model::Cell;
using model::Unit;
using model::migration::Item;
using model::migration::Topic;

Cell sourceLineOf(const Item& item) {
    if (!item.excerpt)
        return {};
    QString text;
    for (std::size_t line = item.excerpt->begin; line < item.excerpt->end; ++line)
        text += QString::fromStdString(item.excerpt->lines[line]) + ' ';
    return text.simplified().toStdString();
}

// `itemOf` gives a row's item.
template <typename Row, typename ItemOf>
void addTimeColumns(model::TableOf<Row>& of, const SurveyPtr& survey, ItemOf itemOf, bool inFull) {
    if (!survey->times)
        return;
    const auto add = [&](const char* id, const std::string& title, Unit unit, auto get) -> model::Column& {
        return of.add(id, title, unit, [=](const Row& row) {
            const ApiTime* time = survey->timeOf(itemOf(row));
            return time ? model::toCell(std::invoke(get, *time)) : Cell{};
        });
    };
    add("time_ns", Words::tr("Time"), Unit::Duration, &ApiTime::timeNs).bar = inFull;
    add("host_ns", inFull ? Words::tr("On the host") : "", Unit::Duration, &ApiTime::hostNs);
    add("device_ns", inFull ? Words::tr("On the device") : "", Unit::Duration, &ApiTime::deviceNs);
    add("calls", inFull ? Words::tr("Calls") : "", Unit::Count, &ApiTime::calls);
    add("operator", inFull ? Words::tr("Operator") : "", Unit::Text, &ApiTime::operatorName);
    of.table.evidence = of.byRow([=](const Row& row) {
        const ApiTime* time = survey->timeOf(itemOf(row));
        return time ? time->longest : model::SliceRef{};
    });
}

// The survey keeps the items alive.
model::TableOf<const Item*> tableOfItems(const char* name, const SurveyPtr& survey,
                                         std::vector<const Item*> items, bool timesInFull) {
    model::TableOf<const Item*> of(name, std::move(items));
    const auto add = [&](const char* id, const std::string& title, Unit unit, auto get) -> model::Column& {
        return of.add(id, title, unit, [survey, get](const Item* item) { return std::invoke(get, *item); });
    };
    add("api", Words::tr("API"), Unit::Text, [](const Item& item) { return model::knownText(item.api); });
    add("topic", Words::tr("Topic"), Unit::Text,
        [](const Item& item) { return model::migration::topicNames[static_cast<std::size_t>(item.topic)]; });
    add("place", Words::tr("Place"), Unit::Text,
        [](const Item& item) { return model::knownText(placeOf(item)); });
    add("file", "", Unit::Text, [](const Item& item) { return model::knownText(item.file); });
    add("start_line", "", Unit::Id, &Item::line);
    add("end_line", "", Unit::Id, &Item::endLine);
    addTimeColumns(
        of, survey, [](const Item* item) -> const Item& { return *item; }, timesInFull);
    add("source", timesInFull || survey->reports.sourceFolder.empty() ? "" : Words::tr("Source line"),
        Unit::Text, sourceLineOf);
    add("note", Words::tr("Note"), Unit::Text, noteOf).wide = true;
    return of;
}

model::Table rankedAdviceTable(const SurveyPtr& survey) {
    std::vector<const Item*> items;
    for (const Item& item : survey->reports.items) {
        if (item.topic >= Topic::Precision && item.topic <= Topic::DynamicShape)
            items.push_back(&item);
    }
    std::ranges::stable_sort(items, std::greater(), [&](const Item* item) {
        return survey->timeOf(*item) ? survey->timeOf(*item)->timeNs() : -1;
    });
    model::Table table = tableOfItems("advice", survey, std::move(items), true).table;
    table.sortedBy = "time_ns";
    return table;
}

struct ItemTally {
    const Item* first = nullptr;
    std::array<std::int64_t, model::migration::topicNames.size()> counts{};
    std::set<std::string_view> files;
};

// Those with the most of the most urgent topic come first.
model::Table talliedItemsTable(const SurveyPtr& survey, std::string Item::*key) {
    const bool byApi = key == &Item::api;
    std::map<std::string_view, ItemTally> byKey;
    std::set<Topic> topics;
    for (const Item& item : survey->reports.items) {
        if ((item.*key).empty() || (byApi && item.topic == Topic::Change))
            continue;
        ItemTally& tally = byKey.try_emplace(item.*key, ItemTally{&item}).first->second;
        ++tally.counts[static_cast<std::size_t>(item.topic)];
        if (!item.file.empty())
            tally.files.insert(item.file);
        topics.insert(item.topic);
    }
    std::vector<ItemTally> rows;
    rows.reserve(byKey.size());
    for (auto& one : byKey)
        rows.push_back(std::move(one.second));
    std::ranges::stable_sort(rows, std::greater(), &ItemTally::counts);
    model::TableOf<ItemTally> of(byApi ? "by_api" : "by_file", std::move(rows));
    of.add(byApi ? "api" : "file", byApi ? Words::tr("API") : Words::tr("File"), Unit::Text,
           [survey, key](const ItemTally& row) { return row.first->*key; });
    if (byApi) {
        of.add("files", Words::tr("Files"), Unit::Count,
               [](const ItemTally& row) { return row.files.size(); });
        addTimeColumns(
            of, survey, [](const ItemTally& row) -> const Item& { return *row.first; }, false);
    }
    for (std::size_t topic = 0; topic < model::migration::topicNames.size(); ++topic)
        of.add(model::migration::topicNames[topic],
               topics.contains(Topic(topic)) ? topicTitle(Topic(topic)) : "", Unit::Count,
               [topic](const ItemTally& row) { return row.counts[topic]; });
    return of.table;
}

Cell typedReportCell(const std::string& text, bool isLine) {
    bool valid = false;
    const std::int64_t line = isLine ? QByteArray::fromStdString(text).toLongLong(&valid) : 0;
    return valid ? Cell{line} : isLine || text == "NA" ? Cell{} : model::knownText(text);
}

} // namespace

const ApiTime* Survey::timeOf(const Item& item) const {
    return times && item.topic != Topic::Change && times->contains(item.api) ? &times->at(item.api) : nullptr;
}

SurveyPtr surveyOf(model::migration::Reports reports, const Profile& profile) {
    auto survey = std::make_shared<Survey>(Survey{std::move(reports)});
    if (profile.ranks.empty())
        return survey;
    survey->times = apiTimes(survey->reports.items, profile);
    std::ranges::stable_sort(survey->reports.items, {}, [&](const Item& item) {
        const ApiTime* time = survey->timeOf(item);
        return std::pair(item.topic, time ? -time->timeNs() : 1);
    });
    return survey;
}

model::Table itemsTable(const SurveyPtr& survey) {
    std::vector<const Item*> items;
    items.reserve(survey->reports.items.size());
    for (const Item& item : survey->reports.items)
        items.push_back(&item);
    return tableOfItems("items", survey, std::move(items), false).table;
}

std::vector<model::Table> summaryTables(const SurveyPtr& survey) {
    std::vector<model::Table> tables{talliedItemsTable(survey, &Item::file),
                                     talliedItemsTable(survey, &Item::api)};
    if (survey->times)
        tables.insert(tables.begin(), rankedAdviceTable(survey));
    return tables;
}

std::vector<model::Table> reportTables(const SurveyPtr& survey, Cells cells) {
    std::vector<model::Table> tables;
    for (const model::migration::Report& report : survey->reports.reports) {
        model::Table& table = tables.emplace_back(model::Table{report.name, report.rows.size()});
        for (std::size_t index = 0; index < report.columns.size(); ++index) {
            const model::migration::Report::Column& column = report.columns[index];
            const auto value = [survey, &report, index, cells](std::size_t row) {
                const std::string& text = report.rows[row][index];
                if (cells == Cells::Typed)
                    return typedReportCell(text, report.columns[index].isLine);
                // A space is the tool's way to keep a spreadsheet from taking it for a formula.
                return Cell{text.find_first_of("+-=%@") == 0 ? ' ' + text : text};
            };
            table.columns.push_back({cells == Cells::Typed ? column.id : column.title, column.title,
                                     column.isLine ? Unit::Id : Unit::Text, value});
        }
        table.columns.back().wide = true;
    }
    return tables;
}

} // namespace analysis::migration
