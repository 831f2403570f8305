// The operators that the program called, whatever ranges someone has named around them.
#pragma once

#include "model/rank.h"

namespace analysis::compare {

class ProgramCalls {
public:
    explicit ProgramCalls(const model::Rank& rank);

    // One of the framework's operators that lies in no other.
    bool isOutermost(model::SliceId id) const { return isFrameworks(id) && outermostAround(id) == id; }
    // The outermost of the framework's operators around the launch. Failing that, the custom operator or the
    // range that made it, or noSlice.
    model::SliceId callOf(const model::Launch& launch) const;
    // A node of the backward pass has the first that a slice inside it has.
    model::StringId shapesOf(model::SliceId call, int depth = 2) const;

private:
    bool isFrameworks(model::SliceId id) const {
        return m_rank.slices.kind[id] == model::SliceKind::Operator && m_frameworks[m_rank.slices.label[id]];
    }
    model::SliceId outermostAround(model::SliceId id) const;

    const model::Rank& m_rank;
    std::vector<bool> m_frameworks; // by label
    bool m_hasShapes = false;
};

// Kernels have nothing in common across these.
enum class DeviceFamily : std::uint8_t { None, Gpu, Npu };
DeviceFamily deviceFamilyOf(const model::Rank& rank);

// For people: without what the engine puts before each node of the backward pass.
std::string_view shortOperatorName(std::string_view name);
// "2,3;4" for "2,3;;4" and for "[2,3],[4]": profilers differ in how they write scalars and lists.
std::string pairingShapes(std::string_view shapes);
// A module's path without the wrappers that distribute or compile a model.
std::string pairingModule(std::string_view path);

} // namespace analysis::compare
