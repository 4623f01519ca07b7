//! Turns a format's list of ops into its types, its opcode numbers and its decoder.

/// Declares all of a format's ops. The rows are in LLVM's order, and a release numbers from 0 the
/// opcodes that it has. A row has one of two forms:
///
/// ```text
/// RELEASES, OPCODE => KIND { /// Docs.
///     Name { field: Type = READ, … }: EFFECT, HOOK_KIND(field) };
/// RELEASES, OPCODE… => (OP);
/// ```
///
/// The first declares a variant of `Op` (`op`), `Check` (`check(SUBJECT)`) or `Action` (`emit`),
/// and says how each field is read. Fields are read in the order that they are written. The
/// [`Effect`](crate::Effect) follows, and then the [`HookKind`](crate::HookKind) if a field is the
/// number of some target code.
///
/// The second is another encoding of an op that is declared elsewhere, or control flow. If a row
/// has several opcodes, the last name in the header's `decode(…)` is bound to the index of the
/// opcode that was read: 2 for `OPC_MoveChild2`. A final `_` marks an old meaning of an opcode's
/// name.
///
/// Variants that share their opcode with another are declared in the header, without `= READ`.
macro_rules! op_list {
    (
        format $format:ty;
        $(#[$op_doc:meta])*
        pub enum Op { Check { $subject:ident: $subject_type:ty }, $($more_ops:tt)* }
        $(#[$check_doc:meta])*
        pub enum Check { $($more_checks:tt)* }
        $(#[$action_doc:meta])*
        pub enum Action { $($more_actions:tt)* }
        decode($reader:ident, $block:ident, $site:ident, $position:ident);
        $(
            $releases:pat, $($opcode:ident)+ =>
            $(($decoded:expr))?
            $(op {
                $(#[$o_doc:meta])*
                $o:ident $({ $($o_field:ident: $o_type:ty = $o_read:expr),* $(,)? })?
                : $($o_about:tt)*
            })?
            $(check($c_subject:expr) {
                $(#[$c_doc:meta])*
                $c:ident { $($c_field:ident: $c_type:ty = $c_read:expr),* $(,)? }: $($c_about:tt)*
            })?
            $(emit {
                $(#[$a_doc:meta])*
                $a:ident { $($a_field:ident: $a_type:ty = $a_read:expr),* $(,)? }: $($a_about:tt)*
            })?;
        )*
    ) => {
        $crate::op_list::op_list! { @op $(#[$op_doc])* $subject: $subject_type;
            $($more_ops)*
            $($($(#[$o_doc])* $o $({ $($o_field: $o_type),* })?: $($o_about)*;)?)*
        }
        $crate::op_list::op_list! { @flat $(#[$check_doc])* Check;
            $($more_checks)*
            $($($(#[$c_doc])* $c { $($c_field: $c_type),* }: $($c_about)*;)?)*
        }
        $crate::op_list::op_list! { @flat $(#[$action_doc])* Action;
            $($more_actions)*
            $($($(#[$a_doc])* $a { $($a_field: $a_type),* }: $($a_about)*;)?)*
        }

        /// The opcodes of all releases.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(non_camel_case_types, clippy::enum_variant_names, reason = "the names are LLVM's")]
        pub(super) enum Opcode { $($($opcode,)+)* }

        impl Opcode {
            pub(super) const NAMES: &[&str] =
                &[$($($crate::op_list::spelling(stringify!($opcode)),)+)*];

            pub(super) fn at(site: $crate::Site) -> Self {
                const ALL: &[Opcode] = &[$($(Opcode::$opcode,)+)*];
                ALL[usize::from(site.opcode)]
            }

            /// A release's own, in the order that it numbers them.
            pub(super) fn of(release: $crate::Release) -> Vec<u8> {
                let mut opcodes = Vec::new();
                $(if matches!(release.number(), $releases) {
                    opcodes.extend([$(Self::$opcode as u8),+]);
                })*
                opcodes
            }
        }

        /// Reads the operands of the op at `site`, and adds its steps to `block`.
        #[allow(unused_variables, unreachable_code, reason = "each row uses what it needs")]
        pub(super) fn decode(
            $site: $crate::Site,
            $reader: &mut $crate::reader::Reader<'_>,
            $block: &mut $crate::table::BlockDecoder<'_, $format>,
        ) -> Result<(), $crate::table::Failure> {
            let op = match Opcode::at($site) {
                $($(Opcode::$opcode)|+ => {
                    let $position = $site.opcode - [$(Opcode::$opcode as u8),+][0];
                    $($decoded)?
                    $(Op::$o $({ $($o_field: $o_read),* })?)?
                    $(Op::Check {
                        $subject: $c_subject,
                        check: Check::$c { $($c_field: $c_read),* },
                    })?
                    $(Op::Emit(Action::$a { $($a_field: $a_read),* }))?
                })*
            };
            $block.push($site, $crate::StepKind::Op(op));
            Ok(())
        }
    };

    (@op $(#[$meta:meta])* $subject:ident: $subject_type:ty; $(
        $(#[$doc:meta])* $variant:ident $({ $($field:ident: $type:ty),* })?
        : $effect:ident $(, $hook:ident($id:ident))?;
    )*) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each variant's text covers its fields")]
        pub enum Op {
            $($(#[$doc])* $variant $({ $($field: $type),* })?,)*
            /// Runs a test that changes nothing.
            Check { $subject: $subject_type, check: Check },
            /// Changes the IR.
            Emit(Action),
        }

        impl Op {
            /// The most that it can do.
            #[inline]
            pub fn effect(&self) -> $crate::Effect {
                match self {
                    $(Self::$variant { .. } => $crate::Effect::$effect,)*
                    Self::Check { check, .. } => check.effect(),
                    Self::Emit(action) => action.effect(),
                }
            }

            /// The target code that it calls.
            pub fn hook(&self) -> Option<$crate::Hook> {
                match *self {
                    $(Self::$variant { $($id,)? .. } =>
                        $crate::op_list::op_list!(@hook $($hook $id)?),)*
                    Self::Check { check, .. } => check.hook(),
                    Self::Emit(action) => action.hook(),
                }
            }
        }
    };

    (@flat $(#[$meta:meta])* $name:ident; $(
        $(#[$doc:meta])* $variant:ident { $($field:ident: $type:ty),* }
        : $effect:ident $(, $hook:ident($id:ident))?;
    )*) => {
        $crate::flat::flat_enum! {
            $(#[$meta])*
            pub enum $name { $($(#[$doc])* $variant { $($field: $type),* },)* }
        }

        impl $name {
            /// The most that it can do.
            #[inline]
            pub fn effect(self) -> $crate::Effect {
                match self { $(Self::$variant { .. } => $crate::Effect::$effect,)* }
            }

            /// The target code that it calls.
            pub fn hook(self) -> Option<$crate::Hook> {
                match self {
                    $(Self::$variant { $($id,)? .. } =>
                        $crate::op_list::op_list!(@hook $($hook $id)?),)*
                }
            }
        }
    };

    (@hook) => { None };
    (@hook $kind:ident $id:ident) => { Some($crate::Hook { kind: $crate::HookKind::$kind, id: $id }) };
}
pub(crate) use op_list;

/// An opcode's name as LLVM spells it.
pub(crate) const fn spelling(name: &str) -> &str {
    if let [.., b'_'] = name.as_bytes() { name.split_at(name.len() - 1).0 } else { name }
}
