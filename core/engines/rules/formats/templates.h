#pragma once

#include "core/base/parameter.h"
#include "core/engines/rules/formats/sources.h"

/// Starts a pattern or a rule from the values of a form, so that nobody has to type XML.
namespace lw::rules {

/// What the forms offer to choose from.
struct Vocabulary {
    QStringList rules;
    QStringList patterns;
    QStringList functions;
    QStringList fields;
    /// Plain tables; none for a stream.
    QStringList tables;
};

/// A form, whose fields may depend on the values given so far.
struct SourceForm {
    QString title;
    Parameters (*fields)(const Vocabulary&, const QVariantMap& values) = nullptr;
    /// The texts with what the values describe added. Every field must have a value. Throws Error.
    Sources (*apply)(Sources, const Vocabulary&, const QVariantMap& values) = nullptr;
};

SourceForm patternForm();
SourceForm ruleForm();

} // namespace lw::rules
