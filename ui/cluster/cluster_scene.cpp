#include "ui/cluster/cluster_scene.h"

#include "analysis/cluster/pipeline_lanes.h"
#include "ui/cluster/rank_choice.h"
#include "widgets/text.h"

#include <QCoreApplication>

#include <cmath>

namespace ui {
namespace {

using analysis::RankMetric;
using widgets::qt;

class ClusterSceneMaker {
    Q_DECLARE_TR_FUNCTIONS(ui::ClusterScene)
public:
    explicit ClusterSceneMaker(ClusterScene& scene)
        : m_scene(scene), m_answer(*scene.answer), m_cluster(*m_answer.cluster), m_report(*scene.report),
          m_values(m_report.metrics[scene.metric]), m_culprit(m_cluster.ranks.size()) {
        for (const analysis::Straggler& straggler : m_answer.verdict.stragglers)
            m_culprit[straggler.rank] = true;
    }

    static QString rankTitle(const analysis::Cluster& cluster, std::uint32_t rank) {
        const std::string place = analysis::rankPlaceText(cluster, rank);
        return tr("Rank %1").arg(cluster.ranks[rank].number) + (place.empty() ? "" : " · " + qt(place));
    }

    static QString missingTitle(int number, bool partial) {
        return (partial ? tr("Rank %1 has not been read yet.") : tr("Rank %1 is missing.")).arg(number);
    }

    static QString valueLine(RankMetric metric, double value, bool change) {
        return std::isnan(value) ? QString()
                                 : '\n' + (change ? tr("%1: %2 against the baseline") : tr("%1: %2"))
                                              .arg(qt(analysis::rankMetricTitle(metric)),
                                                   qt(analysis::rankMetricText(metric, value, change)));
    }

    void makeHeat() {
        const auto steps = static_cast<int>(m_cluster.steps.size());
        const auto ranks = static_cast<int>(m_report.ranks.size());
        widgets::HeatGrid& heat = m_scene.heat;
        const bool across = m_scene.ranksAcross = ranks > 24 && ranks > steps;
        heat = {across ? steps : ranks, across ? ranks : steps};
        for (int row = 0; row < heat.rows; ++row) {
            for (int column = 0; column < heat.columns; ++column) {
                const auto [rank, step] = m_scene.placeOf({row, column});
                heat.cells.push_back(m_values.cells[rank * m_cluster.steps.size() + step]);
            }
        }
        fitScale(heat, heat.cells);
        const auto light = std::make_shared<const ClusterScene>(ClusterScene{.answer = m_scene.answer,
                                                                             .report = m_scene.report,
                                                                             .metric = m_scene.metric,
                                                                             .ranksAcross = across});
        const auto stepTitle = [light](int step) {
            const std::optional<int> number = light->answer->cluster->steps[static_cast<std::size_t>(step)];
            return number ? tr("Step %1").arg(*number) : tr("Whole capture");
        };
        const auto rankLabel = [light](int place) {
            return tr("Rank %1").arg(light->numberOf(light->report->ranks[static_cast<std::size_t>(place)]));
        };
        heat.rowLabel = stepTitle;
        heat.columnLabel = rankLabel;
        if (!across)
            std::swap(heat.rowLabel, heat.columnLabel);
        const auto valueAt = [light](widgets::HeatCell cell) {
            const auto [rank, step] = light->placeOf(cell);
            return light->report->metrics[light->metric].cells[rank * light->report->work.steps + step];
        };
        heat.cellText = [valueAt, text = heat.valueText](widgets::HeatCell cell) {
            return text(valueAt(cell));
        };
        heat.hint = [light, valueAt, stepTitle](widgets::HeatCell cell) {
            const auto [rank, step] = light->placeOf(cell);
            return rankTitle(*light->answer->cluster, rank) + '\n' + stepTitle(static_cast<int>(step)) +
                   valueLine(light->metric, valueAt(cell), light->answer->baseline != nullptr);
        };
        if (!m_answer.verdict.stragglers.empty()) {
            const std::uint32_t worst = m_answer.verdict.stragglers.front().rank;
            heat.culprit = m_scene.cellOf(worst, stepInQuestion(m_answer, worst));
        }
    }

    void makeTiles() {
        using analysis::RanksBy;
        widgets::RankTiles& tiles = m_scene.tiles;
        std::vector<double> values;
        for (const analysis::RankBlock& block : analysis::rankBlocksOf(m_cluster, m_scene.by)) {
            tiles.blocks.push_back({qt(block.title)});
            for (const int number : block.numbers) {
                const std::optional<std::uint32_t> rank = m_cluster.rankNumbered(number);
                values.push_back(
                    rank && std::ranges::binary_search(m_report.ranks, *rank) ? m_values.means[*rank] : NAN);
                tiles.blocks.back().tiles.push_back({number, values.back(), !rank, rank && m_culprit[*rank]});
            }
        }
        fitScale(tiles, values);
        if (m_scene.by == RanksBy::Stage || m_scene.by == RanksBy::Data || m_scene.by == RanksBy::Context)
            tiles.run = m_cluster.layout.sizes.tensor;
        if (!m_cluster.missingRanks.empty())
            tiles.missingText = (m_answer.partial ? tr("%1 not read yet") : tr("%1 missing"))
                                    .arg(widgets::countText(std::ssize(m_cluster.missingRanks)));
    }

    void makeBars(std::optional<RankMetric> order) {
        for (const std::uint32_t rank : analysis::ranksSortedBy(m_report, order)) {
            const auto mean = [&](RankMetric metric) {
                const double value = m_report.metrics[metric].means[rank];
                return std::isnan(value) ? 0 : value;
            };
            m_scene.bars.push_back(
                {m_scene.numberOf(rank),
                 {mean(RankMetric::Computing) - mean(RankMetric::Overlapped), mean(RankMetric::Overlapped),
                  mean(RankMetric::DataLoading), mean(RankMetric::Idle), mean(RankMetric::Exposed)},
                 m_culprit[rank]});
        }
    }

private:
    // A scale is never so narrow that noise fills it.
    template <typename Picture>
    void fitScale(Picture& picture, std::span<const double> values) const {
        using Scale = widgets::HeatGrid::Scale;
        const RankMetric metric = m_scene.metric;
        const bool change = m_answer.baseline != nullptr;
        double least = std::numeric_limits<double>::infinity();
        double most = 0;
        for (const double value : values) {
            least = std::fmin(least, value);
            most = std::fmax(most, change ? std::abs(value) : value);
        }
        picture.valueText = [metric, change](double value) {
            return qt(analysis::rankMetricText(metric, value, change));
        };
        const bool isTime = metric != RankMetric::ArrivesLast && metric < RankMetric::Kernels;
        if (change) {
            picture.scale = Scale::Signed;
            picture.high = std::max(most, isTime ? 0.05 * m_report.stepNs : 0.01);
        } else if (metric == RankMetric::FromPeers || metric == RankMetric::Blame) {
            picture.scale = Scale::Severity;
            picture.high =
                std::max({most, 1.0, (m_answer.verdict.stragglers.empty() ? 0.5 : 0.02) * m_report.stepNs});
            picture.low = std::max(picture.high / 10, std::min(picture.high / 3, 0.03 * m_report.stepNs));
        } else {
            picture.scale = Scale::Magnitude;
            picture.high = most > 0 ? most : 1;
            picture.low = std::clamp(least, picture.high / 20, picture.high / 1.2);
        }
    }

    ClusterScene& m_scene;
    const ClusterAnswer& m_answer;
    const analysis::Cluster& m_cluster;
    const analysis::ClusterReport& m_report;
    const analysis::MetricValues& m_values;
    std::vector<bool> m_culprit;
};

} // namespace

std::optional<widgets::HeatCell> ClusterScene::cellOf(std::uint32_t of, std::uint32_t step) const {
    const auto found = std::ranges::find(report->ranks, of);
    if (found == report->ranks.end() || step >= report->work.steps)
        return std::nullopt;
    const auto place = static_cast<int>(found - report->ranks.begin());
    return ranksAcross ? widgets::HeatCell{static_cast<int>(step), place}
                       : widgets::HeatCell{place, static_cast<int>(step)};
}

std::pair<std::uint32_t, std::uint32_t> ClusterScene::placeOf(widgets::HeatCell cell) const {
    return {report->ranks[static_cast<std::size_t>(ranksAcross ? cell.column : cell.row)],
            static_cast<std::uint32_t>(ranksAcross ? cell.row : cell.column)};
}

QString ClusterScene::hintOn(int number, std::optional<RankMetric> shown) const {
    const std::optional<std::uint32_t> of = answer->cluster->rankNumbered(number);
    if (!of)
        return ClusterSceneMaker::missingTitle(number, answer->partial);
    return ClusterSceneMaker::rankTitle(*answer->cluster, *of) +
           (shown ? ClusterSceneMaker::valueLine(*shown, report->metrics[*shown].means[*of],
                                                 answer->baseline != nullptr)
                  : QString());
}

ClusterScene clusterSceneOf(const std::shared_ptr<const ClusterAnswer>& answer,
                            std::shared_ptr<const analysis::ClusterReport> report, const ClusterLook& look) {
    const analysis::Cluster& cluster = *answer->cluster;
    if (!report)
        report = std::make_shared<const analysis::ClusterReport>(analysis::reportOnCluster(
            cluster, answer->scope, answer->verdict, answer->baseline.get(), answer->baselineScope));
    const auto ifRecorded = [&](std::optional<RankMetric> metric) {
        return metric && report->metrics[*metric].recorded ? metric : std::nullopt;
    };
    const std::vector<analysis::RanksBy> ways = analysis::waysToArrange(cluster);
    const bool byStage =
        cluster.stages > 1 &&
        (cluster.hosts.size() == 1 || answer->verdict.pattern == analysis::StragglerPattern::OneStage);
    ClusterScene scene{answer, report, ifRecorded(look.metric).value_or(report->telling),
                       look.by && std::ranges::count(ways, *look.by) > 0 ? *look.by
                       : byStage                                         ? analysis::RanksBy::Stage
                                                                         : analysis::RanksBy::Host,
                       rankInQuestion(*answer, look.rank)};
    scene.peer = analysis::peerOfRank(cluster, answer->verdict, answer->classes, scene.rank);
    scene.figures =
        analysis::figuresAgainstPeers(cluster, report->work, answer->scope, answer->verdict, scene.rank);
    scene.pipeline = analysis::pipelineThrough(cluster, scene.rank, stepInQuestion(*answer, scene.rank));
    ClusterSceneMaker maker(scene);
    maker.makeHeat();
    maker.makeTiles();
    maker.makeBars(ifRecorded(look.order));
    return scene;
}

} // namespace ui
