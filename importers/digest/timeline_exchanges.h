// The collectives, sends and receives on a rank's timeline.
#pragma once

#include "importers/digest/digest_draft.h"
#include "model/rank.h"

#include <span>

namespace importers::communication {

struct TimelineCollectives {
    // Each in order of start.
    std::vector<model::SliceId> hccl, nccl, gloo;
};

// Of one device, if the rank drives several. Sets the digest's device to it.
TimelineCollectives collectivesOf(const model::Rank& rank, model::RankDigest& digest);
// With its name, time, step and size.
model::DigestExchange& addSliceExchange(const model::Rank& rank, model::SliceId id, std::string_view type,
                                        DigestDraft& draft);
// Reads in the order that is fastest, and hands over each slice's place among `ids`. A failure is a
// diagnostic.
void readSliceArguments(const model::Rank& rank, std::span<const model::SliceId> ids, DigestDraft& draft,
                        const std::function<void(std::size_t, const model::Arguments&)>& visit);
// Empty if there is none.
std::string_view argumentNamed(const model::Arguments& arguments, std::string_view key);

// Gives the exchanges that are there their slices' exact times and sizes. Unless they are whole, it adds the
// other slices.
void joinHcclSlices(const model::Rank& rank, std::vector<model::SliceId> ids, bool whole, DigestDraft& draft);
void addNcclKernels(const model::Rank& rank, const std::vector<model::SliceId>& ids, DigestDraft& draft);
void addGlooSlices(const model::Rank& rank, const std::vector<model::SliceId>& ids, DigestDraft& draft);

} // namespace importers::communication
