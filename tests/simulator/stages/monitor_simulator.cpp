#include "tests/simulator/stages/monitor_simulator.h"

#include <QDir>
#include <QFile>

#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <numbers>
#include <vector>

namespace simulator {
namespace {

using MonitorFault = MonitorPlan::Fault;

// A number between 0 and 1 that depends only on its coordinates, so that ranks agree where they must.
double monitorChance(std::uint64_t seed, std::initializer_list<int> place) {
    for (const int part : place) {
        seed = (seed + static_cast<std::uint64_t>(part) + 1) * 0x9E37'79B9'7F4A'7C15;
        seed = (seed ^ (seed >> 30)) * 0xBF58'476D'1CE4'E5B9;
        seed ^= seed >> 31;
    }
    return (static_cast<double>(seed >> 11) + 0.5) / 0x1p53;
}

class MonitoredRank {
public:
    MonitoredRank(const MonitorPlan& plan, int rank, const std::function<void(const MonitorRow&)>& record)
        : m_plan(plan), m_record(record), m_rank(rank), m_copies(plan.ranks / plan.stages),
          m_stage(rank / m_copies) {
        for (int layer = 0; layer < plan.layers; ++layer) {
            const QByteArray stem =
                "layers." + QByteArray::number(layer) + (isExpert(layer) ? ".experts.0" : ".mlp");
            const QByteArray ending = plan.older ? "" : ".0";
            m_layers.push_back({stem + ".weight", stem + ".output" + ending,
                                stem + (plan.older ? ".output" : ".grad_output.0"),
                                stem + (plan.older ? ".weight" : ".weight.exp_avg"),
                                stem + (plan.older ? ".weight" : ".weight.exp_avg_sq"),
                                isZeroAtFirst(layer) ? 0 : 3 + trait(layer, 9)});
        }
    }

    void runStep(int step) {
        const auto say = [&](const char* scope, const QByteArray& name, double norm, int microBatch = 0) {
            m_record({m_rank, step, microBatch, scope, name, norm});
        };
        for (int batch = 0; m_plan.activations && batch < m_plan.microBatches; ++batch) {
            for (int layer = 0; layer < m_plan.layers; ++layer)
                say("forward", at(layer).output, activation(layer, step, batch), batch);
            for (int layer = m_plan.layers - 1; layer >= 0; --layer)
                say("backward", at(layer).outputGradient,
                    gradient(m_rank, layer, step, false) * 0.2 * wobble({m_rank, layer, step, batch, 1}, 0.3),
                    batch);
        }
        for (int layer = m_plan.layers - 1; layer >= 0; --layer)
            say("unreduced", at(layer).name, gradient(m_rank, layer, step, true));
        for (int layer = 0; layer < m_plan.layers; ++layer) {
            double squares = 0;
            for (int copy = 0; copy < m_copies; ++copy)
                squares += std::pow(gradient(m_stage * m_copies + copy, layer, step, true), 2);
            const bool unsynced = m_plan.fault == MonitorFault::Unsynced && m_rank == m_plan.faultRank &&
                                  layer == m_plan.faultLayer && step >= m_plan.faultStep;
            const double reduced =
                unsynced ? gradient(m_rank, layer, step, true) * 1.5 : std::sqrt(squares) / m_copies;
            say("reduced", at(layer).name, reduced);
            Layer& own = at(layer);
            own.first = std::hypot(0.9 * own.first, 0.1 * reduced);
            own.second = 0.999 * own.second + 0.001 * reduced * reduced / 16;
            own.weight += reduced == 0          ? 0
                          : std::isnan(reduced) ? NAN
                                                : 2e-3 * std::min(1.0, (step + 1) / 30.0);
        }
        for (int layer = 0; m_plan.weights && layer < m_plan.layers; ++layer) {
            say("exp_avg", at(layer).firstName, at(layer).first);
            say("exp_avg_sq", at(layer).secondName, at(layer).second);
            say("param_updated", at(layer).name, at(layer).weight);
        }
    }

private:
    struct Layer {
        QByteArray name, output, outputGradient, firstName, secondName;
        double weight = 0;
        double first = 0;
        double second = 0;
    };

    Layer& at(int layer) { return m_layers[static_cast<std::size_t>(layer)]; }
    bool isExpert(int layer) const { return m_plan.rough && layer % 6 == 1; }
    bool isFrozen(int layer) const { return m_plan.rough && layer % 12 == 0; }
    bool isZeroAtFirst(int layer) const { return m_plan.rough && layer % 6 == 4; }
    double trait(int layer, int which) const { return monitorChance(m_plan.seed, {m_stage, layer, which}); }
    double wobble(std::initializer_list<int> place, double share = 1) const {
        return std::exp(share * m_plan.noise *
                        std::sqrt(-2 * std::log(monitorChance(m_plan.seed + 1, place))) *
                        std::cos(2 * std::numbers::pi * monitorChance(m_plan.seed + 2, place)));
    }
    // How far a layer lies after the faulty one, if the fault reaches that rank's pipeline by then.
    std::optional<int> pastFault(int rank, int layer, int step) const {
        if (step < m_plan.faultStep || rank % m_copies != m_plan.faultRank % m_copies)
            return std::nullopt;
        return (m_stage - m_plan.faultRank / m_copies) * m_plan.layers + layer - m_plan.faultLayer;
    }

    double activation(int layer, int step, int batch) const {
        if (m_plan.fault == MonitorFault::Nan &&
            (step > m_plan.faultStep || pastFault(m_rank, layer, step) >= 0))
            return NAN;
        return (10 + 20 * trait(layer, 0)) * std::pow(1 + step / 20.0, 0.6 * trait(layer, 1)) *
               wobble({m_rank, layer, step, batch}, 0.3);
    }

    double gradient(int rank, int layer, int step, bool ofWeight) const {
        const int time = step / m_plan.stepInterval;
        double norm = std::exp(2 * trait(layer, 2) - 2) *
                      std::pow(1 + step / 15.0, -0.3 - 0.6 * trait(layer, 3)) *
                      wobble({rank, layer, step, -1});
        if (m_plan.rough) {
            norm *= (1 + 20 * std::exp(-time / 2.0)) *
                    std::pow(monitorChance(m_plan.seed + 3, {rank % m_copies, step}), -1 / 4.0);
            const double load = monitorChance(m_plan.seed + 4, {rank, layer, step / 3});
            norm *= isFrozen(layer) && ofWeight ? 0
                    : isExpert(layer)           ? std::sqrt(std::floor(400 * std::pow(load, 6)) / 400)
                    : isZeroAtFirst(layer)      ? std::min(1.0, std::pow(time / 30.0, 2))
                                                : 1;
        }
        return norm * faultFactor(rank, layer, step, ofWeight);
    }

    double faultFactor(int rank, int layer, int step, bool ofWeight) const {
        const std::optional<int> past = pastFault(rank, layer, step);
        const int age = (step - m_plan.faultStep) / m_plan.stepInterval;
        const bool own = past == 0 && ofWeight;
        switch (m_plan.fault) {
        case MonitorFault::Explosion: return own ? 40 * std::pow(1.25, std::min(age, 100)) : 1;
        case MonitorFault::Spike: return own && age == 0 ? 200 : 1;
        case MonitorFault::SlowGrowth: return own ? std::pow(1.04, std::min(age + 1, 600)) : 1;
        case MonitorFault::Vanishing: return past && past <= 0 ? 1e-3 * std::pow(0.9, std::min(age, 100)) : 1;
        case MonitorFault::SlowDecay: return past && past <= 0 ? std::pow(0.95, std::min(age + 1, 600)) : 1;
        case MonitorFault::Death: return own ? 0 : 1;
        case MonitorFault::Nan: return past || step > m_plan.faultStep ? NAN : 1;
        case MonitorFault::OffRank: return own ? 4 : 1;
        default: return 1;
        }
    }

    const MonitorPlan& m_plan;
    const std::function<void(const MonitorRow&)>& m_record;
    int m_rank;
    int m_copies;
    int m_stage;
    std::vector<Layer> m_layers;
};

QByteArray monitorKindOf(const QByteArray& scope, bool older) {
    const bool module = scope == "forward" || scope == "backward";
    if (older)
        return module                      ? QByteArray(scope == "forward" ? "actv" : "actv_grad")
               : scope.endsWith("reduced") ? QByteArray("grad_" + scope)
                                           : scope;
    return module                      ? "module"
           : scope.endsWith("reduced") ? "weight_grad"
           : scope.startsWith("exp")   ? "optimizer"
                                       : "param";
}

void appendMonitorRow(QByteArray& text, const MonitorRow& row, const QByteArray& kind, bool older) {
    const QByteArray step = QByteArray::number(row.step);
    if (older)
        text += "0," + row.name + ',' + step +
                (kind.startsWith("actv") ? ',' + QByteArray::number(row.microBatch) : "");
    else
        text += "-1," + step + ',' + row.name + ',' + row.scope + (kind == "weight_grad" ? ",1" : "");
    for (const double share : {-0.11, 0.12, (row.step % 7 - 3) * 1e-4, 1.0}) {
        std::array<char, 40> digits{};
        const double value = std::isnan(row.norm) ? NAN
                             : older              ? std::round(row.norm * share * 1e6) / 1e6
                                                  : row.norm * share;
        text.append(',').append(digits.data(),
                                std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr -
                                    digits.data());
    }
    text += std::isnan(row.norm) ? ",224.0" : ",0.0";
    text += older ? ",\"[32, 32]\",torch.float32\n" : "\r\n";
}

QByteArray monitorHeaderOf(const QByteArray& kind, bool older) {
    const QByteArray micro = kind.startsWith("actv") || kind == "weight_grad" ? ",micro_step" : "";
    return older ? "vpp_stage,name,step" + micro + ",min,max,mean,norm,nans,shape,dtype\n"
                 : "vpp_stage,step,module_name,scope" + micro + ",min,max,mean,norm,nans\r\n";
}

} // namespace

void simulateMonitor(const MonitorPlan& plan, const std::function<void(const MonitorRow&)>& record) {
    for (int rank = 0; rank < plan.ranks; ++rank) {
        MonitoredRank monitored(plan, rank, record);
        for (int step = 0; step < plan.steps; step += plan.stepInterval)
            monitored.runStep(step);
    }
}

bool writeMonitorRun(const QString& folder, const MonitorPlan& plan) {
    std::map<QByteArray, QByteArray> texts; // by kind
    std::pair<int, int> place;              // their rank and first step
    bool written = true;
    const auto flush = [&] {
        // The older monitor names the time of the start, for which the seed stands in.
        const QString own = plan.older ? QString("/Mar01_%1-00-%2-rank%3-0a1b2c3d")
                                             .arg(plan.seed % 24, 2, 10, QChar('0'))
                                             .arg(place.first % 60, 2, 10, QChar('0'))
                                       : "/rank_%1";
        const QDir rank(folder + own.arg(place.first));
        for (const auto& [kind, text] : std::exchange(texts, {})) {
            QFile file(rank.filePath(kind + QString(plan.older ? "_%1-%2.csv" : "_step%1-%2.csv")
                                                .arg(place.second)
                                                .arg(place.second + plan.stepsPerFile - 1)));
            const QByteArray header = file.exists() ? QByteArray() : monitorHeaderOf(kind, plan.older);
            written = written && rank.mkpath(".") && file.open(QIODevice::Append) &&
                      file.write(header + text) > 0 && file.flush();
        }
    };
    simulateMonitor(plan, [&](const MonitorRow& row) {
        if (const std::pair own(row.rank, row.step / plan.stepsPerFile * plan.stepsPerFile); own != place) {
            flush();
            place = own;
        }
        const QByteArray kind = monitorKindOf(row.scope, plan.older);
        appendMonitorRow(texts[kind], row, kind, plan.older);
    });
    flush();
    return written;
}

bool writeMonitorSample(const QString& folder, bool faulty) {
    return writeMonitorRun(folder, {.steps = 100,
                                    .stepsPerFile = 50,
                                    .activations = false,
                                    .fault = faulty ? MonitorFault::Explosion : MonitorFault::None,
                                    .faultStep = 72});
}

} // namespace simulator
