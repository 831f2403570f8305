// Reverse-mode differentiation of one step on one rank, which records each call as msprobe's hooks see it.
#pragma once

#include "tests/simulator/dumps/recording.h"

#include <functional>
#include <map>

namespace simulator::dumps {

struct Node {
    TensorPtr value;
    bool needsGradient = true;
    TensorPtr gradient;
};
using Var = std::shared_ptr<Node>;

Var makeVar(TensorPtr value, bool needsGradient = true);
Value valueOf(const Var& var, std::string key = {}); // null without one

// A backward entry holds the results of the last node that the call added to the framework's graph.
enum class Shown {
    Gradients,
    GradientAndNull, // the other operand was a number
    Linear,          // of the bias, the input and the transposed weight
    Arriving,        // that node was a view
    ArrivingAsMatrix,
    Nothing, // a shape operation, which is only in construct.json
};

struct Call {
    std::string api; // as PyTorch's: "Functional.linear"
    std::vector<Value> arguments;
    std::vector<Var> inputs;
    Tensor result;
    // The gradient of each input.
    std::function<std::vector<Tensor>(const Tensor& gradient, const Tensor& result)> backward;
    Shown shown = Shown::Gradients;
    bool inserted = false;
};

class Tape {
public:
    // The fault, if there is one, strikes in this step.
    Tape(const Device& device, Framework framework, std::optional<Fault> fault = {});
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;

    const Device& device() const { return m_device; }

    Var call(const Site& site, Call call);
    // Calls between these two belong to the module. Its parameters come in the order of their gradients.
    using Parameters = std::vector<std::pair<std::string, Var>>;
    Var enter(const Site& site, const std::string& pathAndClass, const Var& input,
              Parameters parameters = {});
    Var leave(const Var& output);
    void backward(const Var& loss);
    TensorPtr allReduce(const TensorPtr& own, const TensorPtr& sum, int ranks);

    const Recording& recording() const { return m_recording; }
    const std::vector<std::string>& eligible() const { return m_eligible; }
    const std::vector<std::string>& inserted() const { return m_inserted; }
    // The forward call that first read this tensor, as the place of a fault.
    FaultTruth firstReaderOf(const TensorPtr& tensor, Level level) const;
    std::optional<FaultTruth> struck(Level level) const;

private:
    struct Scope {
        std::string stem;
        Var outer; // its input
        Var inner; // likewise, but with only the gradient that comes from within
        Parameters parameters;
        Var output;
        std::vector<Site> stack;
    };
    using ScopePtr = std::shared_ptr<Scope>;

    std::string nextName(const std::string& api);
    std::vector<Site> stackAt(const Site& site) const;
    void link(const std::string& name, bool module);
    TensorPtr offerToFault(const std::string& name, TensorPtr tensor, bool recorded);
    void addGradient(const Var& var, const TensorPtr& gradient) const;
    void callBackward(const std::string& name, const Call& call, const Node& output);
    void enterBackward(const Scope& scope);
    void leaveBackward(const Scope& scope);
    FaultTruth named(FaultTruth truth, Level level) const;

    Device m_device;
    Framework m_framework;
    std::optional<Fault> m_fault;
    std::optional<FaultTruth> m_struck;
    Recording m_recording;
    std::vector<std::function<void()>> m_backward;
    std::vector<ScopePtr> m_scopes;
    std::vector<std::string> m_open; // the names of the modules that are running, in either pass
    std::size_t m_unlinked = 0;      // how many modules have started since the last API call
    std::map<std::string, int> m_counts;
    std::vector<std::string> m_eligible;
    std::vector<std::string> m_inserted;
};

} // namespace simulator::dumps
