#include "ui/compare/pair_text.h"

#include "ui/views/html_page.h"

#include <QCoreApplication>
#include <QFontMetrics>

#include <set>

namespace ui {
namespace {

namespace twin = analysis::twin;

class PairPage : public HtmlPage {
    Q_DECLARE_TR_FUNCTIONS(ui::PairPage)
public:
    void side(const twin::TwinSteps& twins, twin::Side side, twin::Sides<model::SliceId> pair) {
        const model::Rank& rank = *twins.ranks[side];
        const QString name = side == twin::Side::Base ? tr("In the baseline") : tr("In the new run");
        side == twin::Side::Base ? title(name) : heading(name);
        if (pair[side] == model::noSlice)
            return note(tr("No partner in this step."));
        // A fused operator stands against several.
        const twin::Side other = analysis::compare::otherSide(side);
        std::set<model::SliceId> calls{pair[side]};
        for (const twin::Sides<twin::LinkEnd>& link : twins[twin::Linked::Calls]) {
            if (link[other].call == pair[other])
                calls.insert(link[side].call);
        }
        std::vector<model::SliceId> work;
        for (const model::SliceId call : calls) {
            if (const auto found = twins.workOf[side].find(call); found != twins.workOf[side].end())
                work.insert(work.end(), found->second.begin(), found->second.end());
        }
        list(rank, {calls.begin(), calls.end()}, false);
        if (const model::StringId shapes = rank.labelOf(pair[side]).shapes; shapes != 0 && calls.size() == 1)
            row(tr("Inputs"),
                escaped(widgets::shortened(widgets::qt(rank.strings[shapes]).replace(';', "; "), 60)),
                nameLines);
        list(rank, work, true);
    }

private:
    static constexpr int nameLines = 5; // the first column's width

    // The longest, in order of time.
    void list(const model::Rank& rank, std::vector<model::SliceId> ids, bool launched) {
        constexpr std::size_t mostListed = 5;
        const QFontMetrics metrics{QFont()};
        const std::size_t count = ids.size();
        std::ranges::stable_sort(ids, std::greater{},
                                 [&](model::SliceId id) { return rank.slices.durationNs[id]; });
        ids.resize(std::min(count, mostListed));
        std::ranges::stable_sort(ids, {}, [&](model::SliceId id) { return rank.slices.startNs[id]; });
        for (const model::SliceId id : ids)
            row(widgets::durationText(rank.slices.durationNs[id]),
                (launched ? quiet("→&nbsp;") : "") +
                    escaped(widgets::elidedName(metrics, widgets::qt(rank.name(id)), 16 * metrics.height())),
                nameLines);
        if (count > ids.size())
            row({}, quiet(escaped(tr("and %1 shorter").arg(count - ids.size()))), nameLines);
    }
};

} // namespace

QString pairHtml(const twin::TwinSteps& twins, twin::Sides<model::SliceId> pair) {
    PairPage page;
    for (const twin::Side side : analysis::compare::bothSides)
        page.side(twins, side, pair);
    return page.finish();
}

} // namespace ui
