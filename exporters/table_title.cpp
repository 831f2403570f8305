#include "exporters/table_title.h"

#include "model/units.h"

#include <QCoreApplication>

#include <array>

namespace exporters {
namespace {

// For lupdate: what titleOfId makes of the names of our tables, and of the reports that we show.
[[maybe_unused]] constexpr std::array knownTableTitles{
    QT_TRANSLATE_NOOP("exporters", "Affinity API call"),
    QT_TRANSLATE_NOOP("exporters", "Against peers"),
    QT_TRANSLATE_NOOP("exporters", "Alive"),
    QT_TRANSLATE_NOOP("exporters", "Alive at peak"),
    QT_TRANSLATE_NOOP("exporters", "Allocations"),
    QT_TRANSLATE_NOOP("exporters", "Anomalies"),
    QT_TRANSLATE_NOOP("exporters", "Answer"),
    QT_TRANSLATE_NOOP("exporters", "API performance advice"),
    QT_TRANSLATE_NOOP("exporters", "API precision advice"),
    QT_TRANSLATE_NOOP("exporters", "APIs"),
    QT_TRANSLATE_NOOP("exporters", "Area"),
    QT_TRANSLATE_NOOP("exporters", "By API"),
    QT_TRANSLATE_NOOP("exporters", "By file"),
    QT_TRANSLATE_NOOP("exporters", "Calls"),
    QT_TRANSLATE_NOOP("exporters", "Change list"),
    QT_TRANSLATE_NOOP("exporters", "Checks"),
    QT_TRANSLATE_NOOP("exporters", "Classes"),
    QT_TRANSLATE_NOOP("exporters", "Collective differences"),
    QT_TRANSLATE_NOOP("exporters", "Collectives"),
    QT_TRANSLATE_NOOP("exporters", "Components"),
    QT_TRANSLATE_NOOP("exporters", "Compute"),
    QT_TRANSLATE_NOOP("exporters", "Consequences"),
    QT_TRANSLATE_NOOP("exporters", "Contents"),
    QT_TRANSLATE_NOOP("exporters", "Counters"),
    QT_TRANSLATE_NOOP("exporters", "Cuda op"),
    QT_TRANSLATE_NOOP("exporters", "Cuda op list"),
    QT_TRANSLATE_NOOP("exporters", "Dataset"),
    QT_TRANSLATE_NOOP("exporters", "Details"),
    QT_TRANSLATE_NOOP("exporters", "Diagnostics"),
    QT_TRANSLATE_NOOP("exporters", "Differences"),
    QT_TRANSLATE_NOOP("exporters", "Dumps"),
    QT_TRANSLATE_NOOP("exporters", "Env"),
    QT_TRANSLATE_NOOP("exporters", "Evidence"),
    QT_TRANSLATE_NOOP("exporters", "Failures"),
    QT_TRANSLATE_NOOP("exporters", "Findings"),
    QT_TRANSLATE_NOOP("exporters", "Flame"),
    QT_TRANSLATE_NOOP("exporters", "Framework unsupported op"),
    QT_TRANSLATE_NOOP("exporters", "Full unsupported results"),
    QT_TRANSLATE_NOOP("exporters", "Gaps"),
    QT_TRANSLATE_NOOP("exporters", "Graphs"),
    QT_TRANSLATE_NOOP("exporters", "Grid"),
    QT_TRANSLATE_NOOP("exporters", "Groups"),
    QT_TRANSLATE_NOOP("exporters", "Growth"),
    QT_TRANSLATE_NOOP("exporters", "Hyperparameters"),
    QT_TRANSLATE_NOOP("exporters", "Idle"),
    QT_TRANSLATE_NOOP("exporters", "Instances"),
    QT_TRANSLATE_NOOP("exporters", "Items"),
    QT_TRANSLATE_NOOP("exporters", "Kinds"),
    QT_TRANSLATE_NOOP("exporters", "Layers"),
    QT_TRANSLATE_NOOP("exporters", "Lead up"),
    QT_TRANSLATE_NOOP("exporters", "Link differences"),
    QT_TRANSLATE_NOOP("exporters", "Links"),
    QT_TRANSLATE_NOOP("exporters", "Memory difference"),
    QT_TRANSLATE_NOOP("exporters", "Metrics"),
    QT_TRANSLATE_NOOP("exporters", "Migration needed op"),
    QT_TRANSLATE_NOOP("exporters", "Nodes"),
    QT_TRANSLATE_NOOP("exporters", "Operators"),
    QT_TRANSLATE_NOOP("exporters", "Origins"),
    QT_TRANSLATE_NOOP("exporters", "Overall"),
    QT_TRANSLATE_NOOP("exporters", "Path"),
    QT_TRANSLATE_NOOP("exporters", "Peaks"),
    QT_TRANSLATE_NOOP("exporters", "Pip"),
    QT_TRANSLATE_NOOP("exporters", "Points"),
    QT_TRANSLATE_NOOP("exporters", "Random"),
    QT_TRANSLATE_NOOP("exporters", "Rank differences"),
    QT_TRANSLATE_NOOP("exporters", "Ranks"),
    QT_TRANSLATE_NOOP("exporters", "Retransmissions"),
    QT_TRANSLATE_NOOP("exporters", "Root causes"),
    QT_TRANSLATE_NOOP("exporters", "Rows"),
    QT_TRANSLATE_NOOP("exporters", "Runs"),
    QT_TRANSLATE_NOOP("exporters", "Settings"),
    QT_TRANSLATE_NOOP("exporters", "Single collectives"),
    QT_TRANSLATE_NOOP("exporters", "Skipped rules"),
    QT_TRANSLATE_NOOP("exporters", "Slices"),
    QT_TRANSLATE_NOOP("exporters", "Slow links"),
    QT_TRANSLATE_NOOP("exporters", "Step levels"),
    QT_TRANSLATE_NOOP("exporters", "Steps"),
    QT_TRANSLATE_NOOP("exporters", "Stragglers"),
    QT_TRANSLATE_NOOP("exporters", "Summary"),
    QT_TRANSLATE_NOOP("exporters", "Tables"),
    QT_TRANSLATE_NOOP("exporters", "Totals"),
    QT_TRANSLATE_NOOP("exporters", "Unknown API"),
    QT_TRANSLATE_NOOP("exporters", "Unknown op"),
    QT_TRANSLATE_NOOP("exporters", "Unsupported API"),
    QT_TRANSLATE_NOOP("exporters", "Unsupported op"),
    QT_TRANSLATE_NOOP("exporters", "Wall time"),
    QT_TRANSLATE_NOOP("exporters", "Weights"),
    QT_TRANSLATE_NOOP("exporters", "What if")};

} // namespace

QString tableTitle(const model::Table& table) {
    return QCoreApplication::translate("exporters", model::titleOfId(table.name).c_str());
}

} // namespace exporters
