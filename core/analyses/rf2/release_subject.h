#pragma once

#include "core/analyses/decision_policy.h"
#include "core/engines/rf2/pin.h"

namespace lw::analyses {

constexpr QLatin1String releaseName("rf2");
/// Terms lie in files outside the project, so a decision keeps the words for its subject in its detail, under this
/// name.
constexpr QLatin1String labelDetail("label");

/// What a decision on a release is about.
struct ReleaseSubject {
    enum class Kind : quint8 { Change, Pin, Waiver };

    /// It begins with the date of the release that the diff starts from, so that what was decided for one release says
    /// nothing about the next.
    QString scope;
    Kind kind = Kind::Change;
    /// The concept, if it is about one.
    rf2::Sctid source = rf2::Sctid::None;
    /// The groups or rows of a pin.
    rf2::Pin pin;
    /// The key of a waiver's finding.
    QString finding;

    static ReleaseSubject of(const Subject& subject);
    Subject stored() const;
};

const DecisionPolicy& releasePolicy();

} // namespace lw::analyses
