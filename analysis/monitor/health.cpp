#include "analysis/monitor/health.h"

#include "analysis/monitor/baseline.h"
#include "model/parallel.h"

#include <atomic>
#include <map>
#include <set>

namespace analysis::monitor {
namespace {

// The run's curves of the same attempt, scope and rank.
std::span<const CurvePtr> siblingsOf(const Run& run, const Curve& curve) {
    const auto key = [](const Curve& own) { return std::tuple(own.attempt, own.scope, own.rank); };
    const auto first = std::partition_point(run.curves.begin(), run.curves.end(),
                                            [&](const CurvePtr& own) { return key(*own) < key(curve); });
    return {first, std::partition_point(first, run.curves.end(),
                                        [&](const CurvePtr& own) { return key(*own) == key(curve); })};
}

// A hard batch lifts all layers, and a model that converges lowers them all.
bool standsAlone(const Run& run, const Episode& episode) {
    constexpr std::size_t sampled = 24;
    const std::span<const CurvePtr> siblings = siblingsOf(run, *episode.curve);
    const auto changeOf = [&](const Curve& curve) {
        const Magnitudes sizes(curve);
        const std::size_t usual = curve.pointFrom(episode.usualStep);
        const std::size_t now = curve.pointFrom(episode.seenStep);
        const bool passes = !episode.lasts();
        return sizes.levelFrom(passes ? now : now - std::min<std::size_t>(now, episode.creeps() ? 4 : 0),
                               passes ? 1 : 9) -
               sizes.levelFrom(usual - std::min<std::size_t>(usual, 4), 9);
    };
    std::vector<float> changes;
    const std::size_t count = std::min(sampled, siblings.size());
    for (std::size_t i = 0; i < count; ++i) {
        const Curve& other = *siblings[i * (siblings.size() - 1) / std::max<std::size_t>(count - 1, 1)];
        if (const float change = changeOf(other); !std::isnan(change) && &other != episode.curve)
            changes.push_back(change);
    }
    if (changes.empty())
        return false;
    if (episode.kind == Kind::Exploding)
        return changeOf(*episode.curve) - quantileOf(changes, 0.5) > std::log(8.0F);
    return std::min(quantileOf(changes, 0.95), 0.0F) - changeOf(*episode.curve) > std::log(15.0F);
}

std::vector<Episode> episodesIn(const HealthRequest& request, Health& health) {
    constexpr std::size_t shares = 256;
    const Run& run = *request.run;
    std::vector<std::vector<Episode>> found(shares);
    std::atomic<std::size_t> zero = 0;
    std::atomic<std::size_t> sizeless = 0;
    model::parallelFor(shares, request.threads, [&](std::size_t share) {
        for (std::size_t index = share; index < run.curves.size() && !request.stop.stop_requested();
             index += shares) {
            const Curve& curve = *run.curves[index];
            for (const Episode& episode : episodesOf(curve)) {
                if (!episode.ifAlone || standsAlone(run, episode))
                    found[share].push_back(episode);
            }
            const Magnitudes sizes(curve);
            std::size_t zeros = 0;
            while (followsBatch(curve.scope) && zeros < curve.steps.size() && sizes.at(zeros) == 0)
                ++zeros;
            zero += zeros == curve.steps.size() ? 1 : 0;
            sizeless += sizes.statistic().empty() && curve.scope != Scope::Other ? 1 : 0;
        }
    });
    health.zeroCurves = zero;
    health.sizelessCurves = sizeless;
    std::vector<Episode> episodes;
    for (const std::vector<Episode>& own : found)
        std::ranges::copy(own, std::back_inserter(episodes));
    // What a curve shows by itself is not said again against its peers.
    std::multimap<const Curve*, const Episode*> byCurve;
    std::vector<Episode> parted = partedRanks(run, request.threads, request.stop);
    for (std::size_t index = 0; !parted.empty() && index < episodes.size(); ++index)
        byCurve.emplace(episodes[index].curve, &episodes[index]);
    std::erase_if(parted, [&](const Episode& episode) {
        return std::any_of(
            byCurve.lower_bound(episode.curve), byCurve.upper_bound(episode.curve), [&](const auto& own) {
                return own.second->step <= episode.seenStep + 2 &&
                       own.second->lastStep >= std::min(episode.seenStep + 2, episode.lastStep);
            });
    });
    std::ranges::copy(parted, std::back_inserter(episodes));
    return episodes;
}

// Gradients flow from the last layer to the first.
std::tuple<Scope, bool, int, int> placeInStep(const Episode& episode) {
    const Curve& curve = *episode.curve;
    const bool backwards = curve.scope >= Scope::Backward && curve.scope != Scope::Communication;
    // Clipping lets all other gradients shrink when one explodes.
    const bool clipped =
        isShared(curve.scope) && (episode.kind == Kind::Vanishing || episode.kind == Kind::Dead);
    return {curve.scope, clipped, backwards ? -curve.vppStage : curve.vppStage,
            backwards && isShared(curve.scope) ? -curve.order : curve.order};
}

// A pipeline stage whose very first tensor is hit has it from the stage before, if that is hit too.
void putLaterStagesLast(std::span<Episode> sameScope) {
    const bool forward = sameScope.front().curve->scope == Scope::Forward;
    const auto upstream = [forward](const Episode& own) {
        return forward ? own.curve->rank : -own.curve->rank;
    };
    const int source = upstream(std::ranges::min(sameScope, {}, upstream));
    std::set<int> downstream;
    for (const Episode& episode : sameScope) {
        if (episode.curve->order == 0 && upstream(episode) != source)
            downstream.insert(episode.curve->rank);
    }
    std::stable_partition(sameScope.begin(), sameScope.end(),
                          [&](const Episode& own) { return !downstream.contains(own.curve->rank); });
}

// The beginning of a drift is an estimate, so those that may have begun together are ordered by cause.
std::size_t causeAmong(std::span<const Episode> episodes) {
    const Episode& first = episodes.front();
    if (!first.creeps())
        return 0;
    const auto rateOf = [&](const Episode& own) {
        const Magnitudes sizes(*own.curve);
        const std::size_t before = own.curve->pointFrom(first.step);
        const std::size_t now = own.curve->pointFrom(first.seenStep);
        return own.kind == Kind::Parted
                   ? 1
                   : std::abs(sizes.levelFrom(now, 9) -
                              sizes.levelFrom(before - std::min<std::size_t>(before, 9), 9));
    };
    const auto end = std::ranges::find_if(episodes, [&](const Episode& own) {
        return own.step > first.seenStep || own.curve->attempt != first.curve->attempt;
    });
    // A jump before the drift has got anywhere is what set it off.
    const auto jump = std::find_if(episodes.begin(), end, [](const Episode& own) { return !own.creeps(); });
    if (const std::size_t point = jump != end ? first.curve->pointFrom(jump->step) : 0;
        point >= 3 &&
        (first.kind == Kind::Parted ? jump->step <= first.step + 2
                                    : std::abs(Magnitudes(*first.curve).levelFrom(point - 3, 3) -
                                               std::log(first.usual)) < std::log(2.0F)) &&
        (jump->lasts() || !followsBatch(first.curve->scope)))
        return static_cast<std::size_t>(jump - episodes.begin());
    float fastest = 0;
    for (auto own = episodes.begin(); own != end; ++own)
        fastest = own->creeps() && own->kind == first.kind && followsBatch(own->curve->scope)
                      ? std::fmax(fastest, rateOf(*own))
                      : fastest;
    auto best = episodes.end();
    for (auto own = episodes.begin(); own != end; ++own) {
        if (own->kind == first.kind && own->creeps() && followsBatch(own->curve->scope) &&
            rateOf(*own) >= fastest * 0.6F &&
            (best == episodes.end() || placeInStep(*own) < placeInStep(*best)))
            best = own;
    }
    return best == episodes.end() ? 0 : static_cast<std::size_t>(best - episodes.begin());
}

// A layer that starves does not make another explode much later.
bool canExplain(const Episode& cause, const Episode& effect, int slack) {
    const bool grave = effect.kind == Kind::NonFinite || effect.kind == Kind::Exploding;
    return cause.kind == Kind::NonFinite || cause.kind == Kind::Exploding || !grave ||
           effect.step <= std::int64_t{cause.seenStep} + slack ||
           (cause.kind == Kind::Parted && effect.curve == cause.curve);
}

std::vector<Anomaly> foldEpisodes(std::span<const Episode> episodes, const Run& run) {
    std::vector<Anomaly> anomalies;
    std::vector<std::pair<std::size_t, int>> open; // each with the last step at which it shows
    std::optional<std::size_t> taken;
    for (std::size_t index = 0; index < episodes.size(); ++index) {
        const Episode& episode = episodes[index];
        const auto now = std::ranges::lower_bound(run.steps, episode.step);
        const int slack = episode.step - *(now - std::min<std::ptrdiff_t>(now - run.steps.begin(), 2));
        std::erase_if(open, [&](const auto& own) {
            return own.second < episode.step - slack ||
                   anomalies[own.first].cause.curve->attempt != episode.curve->attempt;
        });
        auto found = std::ranges::find_if(
            open, [&](const auto& own) { return canExplain(anomalies[own.first].cause, episode, slack); });
        if (found == open.end()) {
            taken = index + causeAmong(episodes.subspan(index));
            found = open.insert(open.end(), {anomalies.size(), episodes[*taken].lastStep});
            anomalies.push_back({episodes[*taken]});
        }
        // Weights and moments keep the trace of a spike long after it has passed.
        if (followsBatch(episode.curve->scope) || episode.kind == Kind::NonFinite)
            found->second = std::max(found->second, episode.lastStep);
        if (Anomaly& anomaly = anomalies[found->first]; index != taken)
            anomaly.consequences.emplace_back(episode).step =
                std::clamp(anomaly.cause.step, episode.step, episode.seenStep);
    }
    return anomalies;
}

} // namespace

void sortByCause(std::span<Episode> episodes) {
    const auto moment = [](const Episode& own) {
        return std::tuple(own.curve->attempt, own.step, own.curve->scope);
    };
    std::ranges::sort(episodes, [&](const Episode& a, const Episode& b) {
        if (moment(a) != moment(b))
            return moment(a) < moment(b);
        if (placeInStep(a) != placeInStep(b))
            return placeInStep(a) < placeInStep(b);
        return std::tuple(-a.strength(), a.curve->rank, a.kind) <
               std::tuple(-b.strength(), b.curve->rank, b.kind);
    });
    for (auto first = episodes.begin(); first != episodes.end();) {
        const auto end = std::find_if(first, episodes.end(),
                                      [&](const Episode& own) { return moment(own) != moment(*first); });
        if (followsBatch(first->curve->scope) && !isShared(first->curve->scope))
            putLaterStagesLast({first, end});
        first = end;
    }
}

HealthPtr judgeRun(const HealthRequest& request) {
    const auto health = std::make_shared<Health>(Health{request.run, request.baseline});
    const auto isUnwanted = [&](const Episode& episode) {
        return (!request.ranks.empty() && std::ranges::count(request.ranks, episode.curve->rank) == 0) ||
               (request.step && (request.step < episode.step || request.step > episode.lastStep));
    };
    health->narrowed = !request.ranks.empty() || request.step;
    std::vector<Episode> episodes = episodesIn(request, *health);
    std::erase_if(episodes, isUnwanted);
    sortByCause(episodes);
    health->anomalies = foldEpisodes(episodes, *request.run);
    if (request.baseline) {
        findPartings(request, *health);
        std::erase_if(health->partings, isUnwanted);
        sortByCause(health->partings);
    }
    return health;
}

} // namespace analysis::monitor
