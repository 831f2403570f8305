// One relative error for a pair of values, whatever was dumped of them, and how much of it rounding explains.
#pragma once

#include "analysis/accuracy/by_string.h"
#include "analysis/accuracy/paired_dumps.h"

namespace analysis {

struct ValueError {
    double error = 0;     // infinite where NaN, Inf or the number of elements differ
    double magnitude = 0; // the root mean square, or failing that the largest magnitude
    double elements = 1;
    float noise = 0;       // a unit in the last place of the coarser dtype; 0 for integers
    bool known = false;    // false if there is nothing to go by
    bool complete = false; // every element was seen, by its value or in a checksum that agrees
    bool masked = false;   // both have the same infinity, which hides all but one statistic
    bool bitsDiffer = false;
    bool dtypesDiffer = false;
    bool shapesDiffer = false;
};

class ValueErrors {
public:
    explicit ValueErrors(const PairedDumps& pair);

    // For a value of the target that has a partner.
    ValueError of(std::uint32_t targetValue);
    // By the norm and the mean alone, which a few wrong elements hardly move.
    double inBulk(std::uint32_t targetValue);

private:
    struct DtypeFacts {
        std::uint64_t hash = 0;
        float noise = 0;
    };
    struct ShapeFacts {
        std::uint64_t hash = 0;
        double elements = 1;
    };
    struct Side {
        explicit Side(const model::Dump& dump);
        ByString<DtypeFacts> dtypes;
        ByString<ShapeFacts> shapes;
    };

    const PairedDumps& m_pair;
    Side m_target;
    Side m_golden;
};

} // namespace analysis
