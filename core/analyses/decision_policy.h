#pragma once

#include "core/analyses/chapter.h"

namespace lw::analyses {

/// When ids change, an entry's detail records under these keys where its decision came from or went.
namespace movements {
constexpr QLatin1String from("movedFrom");
constexpr QLatin1String to("movedTo");
constexpr QLatin1String yieldedTo("yieldedTo");
} // namespace movements

QString verdictLabel(Verdict verdict);

/// Returns the judgement without its verdict, marked as one on which two reviewers disagree.
Judgement asDisputed(Judgement judgement);
bool isDisputed(const Judgement& judgement);
/// Returns "Disputed", or else the label of the judgement's verdict.
QString verdictLabel(const Judgement& judgement);

/// Defines how the decisions of one analysis are worded, merged and redacted. The defaults suit a plain verdict on a
/// subject whose key a person can read.
class DecisionPolicy {
public:
    virtual ~DecisionPolicy() = default;

    /// Returns what was judged, with names beside the ids.
    virtual QString subjectLabel(const ProjectState& /*state*/, const Subject& subject) const { return subject.key; }
    /// Returns what was decided, such as "Accepted: A duplicates B".
    virtual QString judgementLabel(const Decision& entry) const { return verdictLabel(entry.judgement.verdict); }
    /// Returns the same with the ids that people use for this project's items.
    virtual QString judgementLabelIn(const ProjectState& /*state*/, const Decision& entry) const {
        return judgementLabel(entry);
    }
    /// Returns what the entry was about if its ids have since gone to other items, and otherwise an empty string.
    virtual QString formerSubjectOf(const ProjectState& /*state*/, const Decision& /*entry*/) const { return {}; }
    /// Returns the report's cell for the entry's subject, and the words for its verdict. The entry is already redacted.
    virtual std::pair<Cell, QString> inReport(const ProjectState& state, const Decision& entry) const {
        return {{subjectLabel(state, entry.subject)}, judgementLabel(entry)};
    }
    /// Returns whether the subject is deleted, in which case its decision does not count until it is restored.
    virtual bool isDormant(const ProjectState& /*state*/, const Subject& /*subject*/) const { return false; }

    /// Returns whether two judgements decide the same, regardless of their notes, scores and wording.
    virtual bool agree(const Subject& /*subject*/, const Judgement& one, const Judgement& other) const {
        return one.verdict == other.verdict;
    }
    /// Returns whether two judgements were made on the same content.
    virtual bool judgedTheSame(const Judgement& one, const Judgement& other) const {
        return one.fingerprint == other.fingerprint;
    }
    /// Returns what stands on the subject if a merge leaves two judgements disputed, or nothing if one must be chosen.
    virtual std::optional<Judgement> disputeOf(const Subject& /*subject*/, const Judgement& /*mine*/,
                                               const Judgement& /*theirs*/) const {
        return std::nullopt;
    }
    /// Returns the whole text of each thing that the subject names, for someone who settles a disagreement on it.
    virtual QStringList partsInFull(const ProjectState& /*mine*/, const ProjectState& /*theirs*/,
                                    const Subject& /*subject*/) const {
        return {};
    }
    /// Returns what accepting the subject claims exclusively. Two accepted subjects that share a claim exclude each
    /// other.
    virtual QStringList claimsOf(const Subject& /*subject*/) const { return {}; }

    /// Returns the judgement without the SNOMED CT terms and rows that it quotes. The flag says whether the analysis
    /// reads licensed files.
    virtual Judgement withoutLicensed(const Decision& entry, bool /*readsLicensed*/) const { return entry.judgement; }
    /// Returns the judgement adjusted to items whose passwords and discarded words are withheld.
    virtual Judgement withoutPrivate(const ProjectState& /*state*/, const Decision& entry) const {
        return entry.judgement;
    }

    /// Takes the judgement of someone who may have seen only such redacted items, and returns it adjusted to this
    /// project's complete items.
    virtual Judgement withPrivate(const ProjectState& /*state*/, const Decision& entry) const {
        return entry.judgement;
    }

    /// Returns the entry that gave the verdict which `latest` only carries on, as a note or an undo does. That may be
    /// `latest` itself.
    SharedDecision originOfVerdict(const History& history, const SharedDecision& latest) const;

protected:
    /// Returns the words, followed by where a change of ids has moved the entry's decision from or to.
    static QString withMovement(const QString& words, const Decision& entry);
    /// Says whether the entry cleared its subject because of a change of ids, and whether such a change has been made
    /// or undone since.
    struct Movement {
        bool isClearing = false;
        bool isRenumberedSince = false;
    };
    static Movement movementOf(const History& history, const Decision& entry);
};

} // namespace lw::analyses
