// What the cluster views need of one rank: its steps, collectives and links, in a small fraction of its size.
// Times are on the rank's own clock.
#pragma once

#include "model/diagnostic.h"
#include "model/nanos.h"
#include "model/rank_list.h"
#include "model/string_pool.h"

#include <memory>
#include <optional>
#include <vector>

namespace model {

// What a rank did in a stretch of time. The five times do not overlap, and add up to no more than it.
struct WorkSplit {
    Nanos computeNs = 0; // kernels; without a device, the framework's operators
    Nanos dataLoadingNs = 0;
    Nanos garbageCollectionNs = 0;
    Nanos hostNs = 0;          // any other time in which nothing was computed and no collective ran
    Nanos communicationNs = 0; // in which only collectives ran
    std::int64_t kernels = 0;
    double elements = 0; // of the kernels' or operators' inputs; 0 if shapes were not recorded
    float megahertz = 0; // the device's mean clock frequency; 0 if it was not recorded
};

struct DigestStep {
    std::optional<int> number;     // none for a capture without steps
    std::optional<TimeRange> time; // none if only the profiler's table of steps is there
    std::optional<int> device;
    // As in the `steps` table.
    Nanos computingNs = 0;
    Nanos communicationNs = 0;
    Nanos exposedCommunicationNs = 0;
    Nanos freeNs = 0;
    Nanos bubbleNs = 0;
    std::optional<Nanos> preparingNs;
    std::optional<WorkSplit> work; // needs a timeline
};

struct DigestGroup {
    std::string id;       // equal on all its ranks: HCCL's hash in decimal, or the process group's name
    std::string longName; // what HCCL's hash was made from; or empty
    std::string role;     // "tp", "dp", "default_group"; or empty
    RankList ranks;       // as declared, by their place in the group; or empty
    std::optional<int> ownPlace;
};

enum class ExchangeKind : std::uint8_t { Collective, Send, Receive, SendAndReceive };
// An SDMA figure is the sum of HCCS, PCIE and SIO, and is kept only where those are not given.
enum class Transport : std::uint8_t { Local, Hccs, Pcie, Sio, Rdma, Sdma, Unknown };

// One collective, send or receive, as this rank saw it.
struct DigestExchange {
    Nanos startNs = 0;
    Nanos durationNs = 0;
    std::uint32_t step = 0;  // among the digest's
    std::uint32_t group = 0; // likewise
    StringId type = 0;       // in lower case, without a prefix: "allreduce", "allgather", "send"
    StringId name = 0;       // as recorded
    // The profiler's own number for it within its group, where that is equal on all ranks.
    std::optional<std::int64_t> sequence;
    std::optional<int> peer;           // of a send or receive, as a place in the group
    std::optional<std::int64_t> bytes; // that it takes in
    // HCCL's own split.
    std::optional<Nanos> transitNs;
    Nanos waitNs = 0;
    Nanos synchronisationNs = 0;
    // From the start of the exchange before it, of any group, to its own start; for the first, from the start
    // of its step. So these tile the time, and any longer stretch is a sum of them.
    std::optional<WorkSplit> before;
    ExchangeKind kind = ExchangeKind::Collective;
};

// The packets of one size that an exchange moved over one transport.
struct DigestPackets {
    std::uint32_t exchange = 0;
    Transport transport = Transport::Unknown;
    std::int64_t packetBytes = 0; // 0 if the sizes were not recorded
    std::int64_t count = 0;
    std::int64_t bytes = 0;
    Nanos timeNs = 0;
};

// Totals add up. The others are single calls that are also in a total.
enum class LinkFigure : std::uint8_t { Total, Fastest, Middle, Slowest, SecondSlowest, ThirdSlowest };

struct DigestLink {
    std::uint32_t step = 0;
    std::uint32_t group = 0;
    StringId type = 0;
    StringId call = 0; // the name of the one call that it stands for; or empty
    int source = 0;
    int destination = 0;
    bool global = false; // the two are ranks of the job, and not places in the group
    Transport transport = Transport::Unknown;
    LinkFigure figure = LinkFigure::Total;
    std::int64_t bytes = 0;
    Nanos timeNs = 0;
};

// Kernels of one type, or without a device the outermost operators of one name, in one step.
struct DigestOperator {
    std::uint32_t step = 0;
    StringId name = 0;
    std::int64_t count = 0;
    Nanos totalNs = 0;
    double elements = 0;
};

struct ParallelSizes {
    int tensor = 1;
    int pipeline = 1;
    int data = 1;
    int context = 1;
    int expert = 1;

    bool operator==(const ParallelSizes&) const = default;
};

struct RankDigest {
    RankDigest() { strings.intern(""); }

    std::optional<int> number;
    std::optional<int> device;
    std::optional<int> worldSize;
    std::optional<ParallelSizes> declaredSizes;
    std::string host;
    std::string deviceName;
    std::string format;
    std::string backend; // "hccl", "nccl" or "gloo"; or empty
    std::string path;    // of the capture, as Rank::path has it
    bool onHost = false; // there is no device

    StringPool strings;
    std::vector<DigestStep> steps; // in order
    std::vector<DigestGroup> groups;
    std::vector<DigestExchange> exchanges; // by start
    std::vector<DigestPackets> packets;    // by exchange
    std::vector<DigestLink> links;
    std::vector<DigestOperator> operators; // the few dozen largest of each step
    Diagnostics diagnostics;               // of reading the capture
};

using DigestPtr = std::shared_ptr<const RankDigest>;

} // namespace model
