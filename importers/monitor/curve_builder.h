// Joins the files of one kind on one rank into curves.
#pragma once

#include "importers/monitor/monitor_file.h"

#include <unordered_map>

namespace importers::monitor {

class CurveBuilder {
public:
    // Goes on from curves that an earlier builder finished.
    explicit CurveBuilder(const std::vector<model::monitor::CurvePtr>& earlier = {});

    // Files come in the order of their steps. `older`: it was last written before the one before it.
    void add(const FileRows& rows, bool older);
    // Whether the rows only go on where the curves end.
    bool isContinuedBy(const FileRows& rows) const;
    std::vector<model::monitor::CurvePtr> finish(int rank);

private:
    struct Attempt {
        int number = 0;
        int lastStep = 0;
    };

    void keepAttemptsOf(const FileRows& rows, bool older);
    double distance(const FileRows& rows, int attempt) const;
    std::vector<std::size_t> columnsFor(const std::vector<std::string>& statistics);
    const model::monitor::Curve* find(const Tensor& tensor, int attempt) const;
    std::size_t curveFor(const Tensor& tensor, int attempt);
    void addPoint(model::monitor::Curve& curve, int step, std::span<const float> values) const;

    std::vector<std::string> m_statistics;
    std::vector<model::monitor::Curve> m_curves;
    std::unordered_map<std::string, std::size_t> m_index;
    std::vector<Attempt> m_attempts; // those that wrote to the last file
    int m_attemptCount = 0;
    float m_resolution = 0;
};

} // namespace importers::monitor
