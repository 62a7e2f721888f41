#pragma once

#include "core/analyses/decision_policy.h"
#include "core/engines/rf2/pin.h"

namespace lw::analyses {

constexpr QLatin1String releaseName("rf2");
/// Terms are in files outside the project, so a decision keeps the words for its subject in its detail, under this key.
constexpr QLatin1String labelDetail("label");

/// Says what a decision on a release is about.
struct ReleaseSubject {
    enum class Kind : quint8 { Change, Pin, Waiver };

    /// The scope begins with the date of the release that the diff starts from, so that a decision for one release does
    /// not apply to the next.
    QString scope;
    Kind kind = Kind::Change;
    /// This is the concept, if the decision is about one.
    rf2::Sctid source = rf2::Sctid::None;
    /// For a pin, this holds its groups or rows.
    rf2::Pin pin;
    /// For a waiver, this is the key of its finding.
    QString finding;

    static ReleaseSubject of(const Subject& subject);
    Subject stored() const;
};

const DecisionPolicy& releasePolicy();

} // namespace lw::analyses
