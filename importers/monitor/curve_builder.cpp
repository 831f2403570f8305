#include "importers/monitor/curve_builder.h"

#include <cmath>

namespace importers::monitor {
namespace {

using model::monitor::Curve;

std::string curveKey(const std::string& name, model::monitor::Scope scope, int attempt) {
    return std::to_string(attempt) + static_cast<char>(scope) + name;
}

std::size_t indexOf(const std::vector<std::string>& statistics, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(statistics, name) - statistics.begin());
}

// The backward pass writes a module's inputs before the outputs that they came from.
void putOutputsFirst(std::span<Curve> curves) {
    const auto inputAt = [](const Curve& curve) {
        const std::size_t newer = curve.name.rfind(".grad_input");
        return newer != std::string::npos ? newer : curve.name.rfind(".input");
    };
    for (auto first = curves.begin(); first != curves.end();) {
        const std::size_t stem = inputAt(*first);
        auto end = first + 1;
        if (first->scope == model::monitor::Scope::Backward && stem != std::string::npos) {
            const std::string output =
                first->name.substr(0, stem) + (first->name[stem + 1] == 'g' ? ".grad_output" : ".output");
            const auto outputs = std::find_if(first, curves.end(), [&](const Curve& curve) {
                return inputAt(curve) != stem || curve.name.compare(0, stem, output, 0, stem) != 0;
            });
            end = std::find_if(outputs, curves.end(),
                               [&](const Curve& curve) { return !curve.name.starts_with(output); });
            std::rotate(first, outputs, end);
        }
        first = end;
    }
}

} // namespace

CurveBuilder::CurveBuilder(const std::vector<model::monitor::CurvePtr>& earlier) {
    for (const model::monitor::CurvePtr& curve : earlier) {
        m_index[curveKey(curve->name, curve->scope, curve->attempt)] = m_curves.size();
        m_curves.push_back(*curve);
    }
    if (!earlier.empty()) {
        m_statistics = *earlier.front()->statistics;
        m_resolution = earlier.front()->resolution;
    }
}

const Curve* CurveBuilder::find(const Tensor& tensor, int attempt) const {
    const auto found = m_index.find(curveKey(tensor.name, tensor.scope, attempt));
    return found != m_index.end() ? &m_curves[found->second] : nullptr;
}

std::size_t CurveBuilder::curveFor(const Tensor& tensor, int attempt) {
    const auto [found, isNew] =
        m_index.try_emplace(curveKey(tensor.name, tensor.scope, attempt), m_curves.size());
    if (isNew)
        m_curves.push_back(
            {.name = tensor.name, .scope = tensor.scope, .attempt = attempt, .vppStage = tensor.vppStage});
    return found->second;
}

bool CurveBuilder::isContinuedBy(const FileRows& rows) const {
    std::vector<bool> checked(rows.tensors.size());
    for (std::size_t row = 0; row < rows.steps.size(); ++row) {
        if (checked[rows.tensorOf[row]])
            continue;
        checked[rows.tensorOf[row]] = true;
        const Curve* curve = find(rows.tensors[rows.tensorOf[row]], 0);
        if (curve && rows.steps[row] < curve->steps.back() + (isShared(curve->scope) ? 1 : 0))
            return false;
    }
    return rows.takes.size() == 1;
}

// How far the file's first norms lie from the last ones of that attempt, in powers of two.
double CurveBuilder::distance(const FileRows& rows, int attempt) const {
    constexpr double unlike = 10;
    const std::size_t own = indexOf(m_statistics, "norm");
    const std::size_t theirs = indexOf(rows.statistics, "norm");
    double most = 0;
    for (std::size_t row = 0; own < m_statistics.size() && theirs < rows.statistics.size() &&
                              row < rows.steps.size() && rows.steps[row] == rows.steps.front();
         ++row) {
        const Curve* curve = find(rows.tensors[rows.tensorOf[row]], attempt);
        const float last = curve ? curve->values[curve->values.size() - m_statistics.size() + own] : 0;
        const float next = rows.values[row * rows.statistics.size() + theirs];
        if (std::isfinite(last) != std::isfinite(next))
            most = std::max(most, unlike);
        else if (last > 0 && next > 0 && std::isfinite(last))
            most = std::max<double>(most, std::abs(std::log2(next) - std::log2(last)));
    }
    return most;
}

// Nothing in a file says which of the runs wrote it. It is those that came furthest, then those that it
// continues best, and then the latest.
void CurveBuilder::keepAttemptsOf(const FileRows& rows, bool older) {
    if (m_attempts.size() > rows.takes.size()) {
        std::vector<std::tuple<int, int, int, std::size_t>> ranking;
        for (const Attempt& attempt : m_attempts)
            ranking.emplace_back(-attempt.lastStep, static_cast<int>(distance(rows, attempt.number) / 3),
                                 older ? attempt.number : -attempt.number, ranking.size());
        std::ranges::sort(ranking);
        std::vector<Attempt> kept;
        for (std::size_t take = 0; take < rows.takes.size(); ++take)
            kept.push_back(m_attempts[std::get<3>(ranking[take])]);
        std::ranges::sort(kept, {}, &Attempt::number);
        m_attempts = kept;
    }
    while (m_attempts.size() < rows.takes.size())
        m_attempts.push_back({m_attemptCount++});
}

std::vector<std::size_t> CurveBuilder::columnsFor(const std::vector<std::string>& statistics) {
    const std::size_t before = m_statistics.size();
    std::vector<std::size_t> columns;
    for (const std::string& statistic : statistics) {
        columns.push_back(indexOf(m_statistics, statistic));
        if (columns.back() == m_statistics.size())
            m_statistics.push_back(statistic);
    }
    for (std::size_t index = 0; m_statistics.size() > before && index < m_curves.size(); ++index) {
        Curve& curve = m_curves[index];
        std::vector<float> wider(curve.steps.size() * m_statistics.size(), model::monitor::missing);
        for (std::size_t point = 0; point < curve.steps.size(); ++point)
            std::copy_n(&curve.values[point * before], before, &wider[point * m_statistics.size()]);
        curve.values = std::move(wider);
    }
    return columns;
}

// Of a step's micro-batches, each statistic keeps its extreme, and NaN before all.
void CurveBuilder::addPoint(Curve& curve, int step, std::span<const float> values) const {
    const std::size_t point =
        curve.steps.empty() || step > curve.steps.back() ? curve.steps.size() : curve.pointFrom(step);
    const auto first = curve.values.begin() + static_cast<std::ptrdiff_t>(point * values.size());
    if (point == curve.steps.size() || curve.steps[point] != step) {
        curve.steps.insert(curve.steps.begin() + static_cast<std::ptrdiff_t>(point), step);
        curve.values.insert(first, values.begin(), values.end());
        return;
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
        float& kept = first[static_cast<std::ptrdiff_t>(i)];
        const std::string_view name = m_statistics[i];
        const bool beyond = name == "min"   ? values[i] < kept
                            : name == "max" ? values[i] > kept
                                            : std::abs(values[i]) > std::abs(kept);
        if (!model::monitor::isMissing(values[i]) &&
            (beyond || std::isnan(values[i]) || model::monitor::isMissing(kept)))
            kept = values[i];
    }
}

void CurveBuilder::add(const FileRows& rows, bool older) {
    constexpr std::size_t unknown = -1;
    if (rows.steps.empty())
        return;
    keepAttemptsOf(rows, older);
    const std::vector<std::size_t> columns = columnsFor(rows.statistics);
    if (rows.decimals) {
        const auto own = static_cast<float>(std::pow(10.0, *rows.decimals > 0 ? -*rows.decimals : -6));
        m_resolution = m_resolution > 0 ? std::min(m_resolution, own) : own;
    }
    std::vector<float> values(m_statistics.size(), model::monitor::missing);
    std::vector<std::pair<std::size_t, std::size_t>> curves(rows.tensors.size(), {unknown, 0}); // by take
    for (std::size_t row = 0, take = 0; row < rows.steps.size(); ++row) {
        take += take + 1 < rows.takes.size() && rows.takes[take + 1] == row ? 1 : 0;
        auto& curve = curves[rows.tensorOf[row]];
        if (curve.first != take)
            curve = {take, curveFor(rows.tensors[rows.tensorOf[row]], m_attempts[take].number)};
        for (std::size_t i = 0; i < columns.size(); ++i)
            values[columns[i]] = rows.values[row * columns.size() + i];
        addPoint(m_curves[curve.second], rows.steps[row], values);
        m_attempts[take].lastStep = rows.steps[row];
    }
}

std::vector<model::monitor::CurvePtr> CurveBuilder::finish(int rank) {
    const auto statistics = std::make_shared<const std::vector<std::string>>(m_statistics);
    const auto group = [](const Curve& curve) { return std::pair(curve.attempt, curve.scope); };
    std::ranges::stable_sort(m_curves, {}, group);
    putOutputsFirst(m_curves);
    std::vector<model::monitor::CurvePtr> finished;
    for (Curve& curve : m_curves) {
        curve.rank = rank;
        curve.order =
            !finished.empty() && group(*finished.back()) == group(curve) ? finished.back()->order + 1 : 0;
        curve.resolution = m_resolution;
        curve.statistics = statistics;
        curve.steps.shrink_to_fit();
        curve.values.shrink_to_fit();
        finished.push_back(std::make_shared<const Curve>(std::move(curve)));
    }
    return finished;
}

} // namespace importers::monitor
