// See dump_simulator.h.
#include "tests/simulator/dumps/dump_simulator.h"

#include "tests/simulator/dumps/faults.h"
#include "tests/simulator/dumps/network.h"
#include "tests/simulator/random.h"

#include <deque>
#include <stdexcept>

namespace simulator::dumps {
namespace {

constexpr float learningRate = 0.1F;

void checkDumpOptions(const Options& options) {
    if (options.blocks < 1 || options.steps < 1 || options.ranks < 1)
        throw std::invalid_argument("blocks, steps and ranks must be at least 1");
    if (options.insertions < 0)
        throw std::invalid_argument("the number of inserted or removed calls cannot be negative");
    if (!options.fault)
        return;
    const Fault& fault = *options.fault;
    if (fault.step < 0 || fault.step >= options.steps)
        throw std::invalid_argument("the run has no step " + std::to_string(fault.step));
    if (fault.rank && (*fault.rank < 0 || *fault.rank >= options.ranks))
        throw std::invalid_argument("the run has no rank " + std::to_string(*fault.rank));
    if (fault.call < 0 || (strikesACall(fault.kind) && fault.call >= std::ssize(eligibleCalls(options))))
        throw std::invalid_argument("a step has no call " + std::to_string(fault.call));
}

Dtype dtypeAsRun(const Options& options) {
    if (!options.fault || options.fault->kind != FaultKind::OtherDtype)
        return options.dtype;
    return options.dtype == Dtype::Float32 ? Dtype::BFloat16 : Dtype::Float32;
}

// Data-parallel training: each rank has its own copy of the weights, and its own data.
class DumpedTraining {
public:
    explicit DumpedTraining(const Options& options)
        : m_options(options), m_device(dtypeAsRun(options), options.noise),
          m_weights(options.ranks, drawWeights(m_device, options.blocks, options.seed)) {
        drawInsertions();
        for (int rank = 0; rank < options.ranks; ++rank)
            if (suffers(rank, FaultKind::OtherWeight))
                m_weights[rank][otherWeight()] =
                    drawWeights(m_device, options.blocks, ~options.seed)[otherWeight()];
    }

    // Returns the tape of each rank.
    std::deque<Tape> runStep(int step, Truth& truth) {
        std::deque<Tape> tapes;
        std::vector<PassResult> passes;
        for (int rank = 0; rank < m_options.ranks; ++rank) {
            const bool struck = suffers(rank) && strikesACall(fault().kind) && step >= fault().step;
            Tape& tape =
                tapes.emplace_back(m_device, m_options.framework, struck ? m_options.fault : std::nullopt);
            const std::uint64_t seed = suffers(rank, FaultKind::OtherData) ? ~m_options.seed : m_options.seed;
            const Batch batch = drawBatch(seed, step, rank, m_options.batched);
            passes.push_back(runPass(tape, m_weights[rank], batch, m_insertions));
            truth.losses.push_back(passes.back().loss);
            if (!truth.fault && suffers(rank) && !strikesACall(fault().kind))
                truth.fault = startingFault(tape, batch, rank);
        }
        for (std::size_t i = 0; i < m_weights[0].size(); ++i)
            update(i, passes, tapes);
        for (int rank = 0; rank < m_options.ranks && !truth.fault; ++rank) {
            truth.fault = tapes[rank].struck(m_options.level);
            if (truth.fault) {
                truth.fault->step = step;
                truth.fault->rank = rank;
            }
        }
        truth.inserted = tapes[0].inserted();
        return tapes;
    }

private:
    const Fault& fault() const { return *m_options.fault; }
    bool suffers(int rank) const {
        return m_options.fault &&
               (fault().kind == FaultKind::OtherDtype || fault().rank.value_or(rank) == rank);
    }
    bool suffers(int rank, FaultKind kind) const { return suffers(rank) && fault().kind == kind; }
    std::size_t otherWeight() const { return fault().call % m_weights[0].size(); }

    void drawInsertions() {
        if (m_options.insertions == 0)
            return;
        Tape trial(m_device, m_options.framework);
        const int places = runPass(trial, m_weights[0], drawBatch(0, 0, 0, false)).places;
        Random random(m_options.insertionSeed, 0);
        for (int i = 0; i < m_options.insertions; ++i) {
            const auto place = static_cast<int>(random.between(0, places - 1));
            m_insertions.emplace(place, static_cast<Insertion>(random.between(0, 2)));
        }
    }

    FaultTruth startingFault(const Tape& tape, const Batch& batch, int rank) const {
        TensorPtr before = drawBatch(m_options.seed, 0, rank, m_options.batched).tokens, after = batch.tokens;
        if (fault().kind != FaultKind::OtherData) {
            const std::size_t index = fault().kind == FaultKind::OtherWeight ? otherWeight() : 0;
            before = drawWeights({m_options.dtype, {}}, m_options.blocks, m_options.seed)[index].value;
            after = m_weights[rank][index].value;
        }
        FaultTruth truth = tape.firstReaderOf(after, m_options.level);
        truth.rank = rank;
        measureChange(*before, *after, truth);
        return truth;
    }

    // The optimiser runs after the dumper has stopped, so only all_reduce leaves an entry.
    void update(std::size_t index, const std::vector<PassResult>& passes, std::deque<Tape>& tapes) {
        const int ranks = m_options.ranks;
        Tensor stacked{{ranks, passes[0].gradients[index]->size()}};
        for (const PassResult& pass : passes) {
            const std::vector<float>& own = pass.gradients[index]->data;
            stacked.data.insert(stacked.data.end(), own.begin(), own.end());
        }
        const TensorPtr sum =
            m_device.store({passes[0].gradients[index]->shape, m_device.columnSums(stacked).data});
        for (int rank = 0; rank < ranks; ++rank) {
            const TensorPtr& own = passes[rank].gradients[index];
            const TensorPtr gradient = ranks > 1 ? tapes[rank].allReduce(own, sum, ranks) : own;
            Tensor weight = *m_weights[rank][index].value;
            for (int i = 0; i < weight.size(); ++i)
                weight.data[i] -= learningRate / ranks * gradient->data[i];
            m_weights[rank][index].value = m_device.store(std::move(weight));
        }
    }

    const Options& m_options;
    Device m_device;
    std::vector<Weights> m_weights;
    Insertions m_insertions;
};

} // namespace

std::vector<std::string> eligibleCalls(const Options& options) {
    Options sound = options;
    sound.fault.reset();
    checkDumpOptions(sound);
    Truth unused;
    return DumpedTraining(sound).runStep(0, unused).front().eligible();
}

Truth writeRun(const Options& options, const std::filesystem::path& folder) {
    checkDumpOptions(options);
    Options asRun = options;
    asRun.dtype = dtypeAsRun(options);
    DumpedTraining training(options);
    Truth truth;
    for (int step = 0; step < options.steps; ++step) {
        const std::deque<Tape> tapes = training.runStep(step, truth);
        for (int rank = 0; rank < options.ranks; ++rank) {
            const std::string unit =
                options.ranks > 1 ? "rank" + std::to_string(rank) : "proc" + std::to_string(options.process);
            const std::filesystem::path place = folder / ("step" + std::to_string(step)) / unit;
            writeRecording(tapes[rank].recording(), asRun, place);
            truth.files.push_back(place / "dump.json");
        }
    }
    return truth;
}

PairTruth writePair(const Options& target, const std::filesystem::path& folder, int removals) {
    Options golden = target;
    golden.noise.reset();
    golden.fault.reset();
    golden.insertions = removals;
    golden.insertionSeed = ~target.insertionSeed;
    golden.process = target.process - 1;
    checkDumpOptions(golden);
    PairTruth truth;
    truth.target = writeRun(target, folder / "target");
    truth.golden = writeRun(golden, folder / "golden");
    return truth;
}

} // namespace simulator::dumps
