#pragma once

#include "core/base/verdict.h"
#include "core/engines/rf2/diff.h"
#include "core/engines/rf2/pin.h"

#include <QHash>
#include <QStringList>

namespace lw::rf2 {

/// What the analyst said of one concept's change.
struct ConceptReview {
    Verdict verdict = Verdict::Undecided;
    QString note;
    /// The contentDigest() of what was judged.
    quint64 digest = 0;
};

/// All that the analyst has decided about one release.
struct Review {
    Pins pins;
    std::map<Sctid, ConceptReview> concepts;
    /// The notes, by the key of a finding, or by that of a check for all its findings.
    QHash<QString, QString> waivers;
    /// These were found by reading back the package that was to be written.
    std::vector<Finding> packageFindings;

    ConceptReview of(Sctid source) const;
    /// Whether the concept has a verdict that was given on other content.
    bool needsAnotherLook(const Diff& diff, Sctid source) const;
    /// The note that the finding is waived with, or an empty one.
    QString waiverOf(const Diff& diff, const Finding& finding) const;
};

/// The findings of the run, of its files and of the review, errors first. A rejected change is an error for as long as
/// the concept changes at all.
std::vector<Finding> allFindings(const Diff& diff, const Review& review);

/// A line for each check that found something, with its first finding.
QStringList findingLines(const Diff& diff, const Review& review);

/// Says that errors are open, and has what was found in the package until then.
class OpenErrors : public Error {
public:
    OpenErrors(const Error& error, std::vector<Finding> found) : Error(error), packageFindings(std::move(found)) {}

    std::vector<Finding> packageFindings;
};

/// Throws OpenErrors, which names the first, if any error is not waived.
void requireNoOpenErrors(const Diff& diff, const Review& review);

} // namespace lw::rf2
