// Measures the error of each call's inputs and outputs, against what rounding and the error so far explain.
#pragma once

#include "analysis/accuracy/comparison.h"
#include "analysis/accuracy/value_error.h"

#include <unordered_set>

namespace analysis {

// How a call answers an error in its inputs.
enum class Response : std::uint8_t {
    Even,
    Exponential, // a relative error comes out times the size of the input
    Cancelling,  // it comes out times the ratio of input to output
    Product,
    Switching, // its backward call routes each element by a comparison, which rounding may turn
};

// The worst of a call's inputs, or of its outputs.
struct WorstValue {
    double error = noError;
    double excess = 0; // over its limit
    double limit = 0;
    std::uint32_t row = model::noIndex; // none if all are within their limits

    void offer(std::uint32_t ownRow, double ownError, double ownLimit);
};

struct CallInputs {
    WorstValue worst;
    double magnitude = 0;
    double elements = 0; // of the largest
    double peak = 0;
    double drift = 0; // of its biases and scales by the optimiser, not relative
    float lastPlace = 0;
    std::uint32_t argument = model::noIndex; // a number or a flag that differs
    bool complete = true;
    bool byIndexes = false;
    bool meaningless = false; // its first tensor is
    bool anyMeaningless = false;
    bool mayOverflow = false; // one that is meaningless is huge, or not finite
    int tensors = 0;
};

// What a call is given; for a backward call, that includes what its forward call saved.
struct CarriedError {
    float error = 0;
    float gain = 1;
    bool byIndexes = false;
};

struct CallMeasure {
    CallInputs inputs;
    CarriedError carried;
    WorstValue outputs;
    double handedOn = 0; // the worst error of its outputs, without the gradients of parameters
    std::uint32_t bitsDiffer = model::noIndex; // the first output whose checksum does
    bool otherNodes = false;                   // so its outputs were not measured
};

// Is given the calls of one step in the order in which they ran.
class CallMeter {
public:
    CallMeter(Comparison& comparison, ValueErrors& errors, const Thresholds& thresholds,
              const History& before);

    // Of a call that has a partner. Fills in the errors of the call and of its rows.
    CallMeasure measure(std::uint32_t index, bool afterFault);
    // The call's errors are rounding, which later calls may then show too.
    void accept(const CallMeasure& measure);
    void ignore(const model::DumpValue& value) { m_meaningless.insert(fingerprintOf(value)); }

    // The largest error before the first fault.
    double ambient() const { return m_ambient; }
    double ambientLimit() const { return noiseFor(0, false) + m_thresholds.growth * m_ambient; }
    Response responseOf(const model::DumpCall& call) { return m_responses(call.stem); }
    bool dtypesDifferThroughout() const { return m_dtypesDifferThroughout; }

private:
    double noiseFor(float lastPlace, bool complete) const;
    bool isMeaningless(const model::DumpValue& value) const;
    bool isOptimiserState(const model::DumpValue& value, const ValueError& error) const;
    bool isLitter(const model::DumpValue& output, const ValueError& error, const CallInputs& inputs) const;
    bool hasDrifted(const model::DumpValue& value, const ValueError& error) const;
    void excuseRerouting(std::uint32_t value, ValueError& error, double& limit);
    CallInputs measureInputs(const ComparedCall& call, bool afterFault);
    void measureOutputs(ComparedCall& call, CallMeasure& measure, bool afterFault);

    Comparison& m_out;
    const model::Dump& m_target;
    ValueErrors& m_errors;
    const Thresholds& m_thresholds;
    ByString<Response> m_responses;
    std::vector<CarriedError> m_forwards;
    std::unordered_set<std::uint64_t> m_meaningless; // unwritten memory, or what cancelling left
    std::pair<double, double> m_lastBackward;        // the magnitude and size of its input
    double m_ambient;
    double m_earlier;         // the ambient error of the steps before
    double m_ofGradients = 0; // of parameters, which no call reads until the backward pass is over
    double m_rerouted = 0;    // the error of the gradients' elements by such turns, which statistics hide
    bool m_reroutes = false;  // the present call may
    bool m_pastForward = false;
    float m_coarsest = 0;
    bool m_dtypesDifferThroughout;
    bool m_sawOtherDtype = false;
};

// The error that rounding to a dtype with that unit in the last place explains.
double roundingNoise(float lastPlace, const Thresholds& thresholds);
// A parameter, or what stands in a parameter's place among the arguments of a layer's API.
bool isWeight(const model::Dump& dump, const model::DumpValue& value);

} // namespace analysis
