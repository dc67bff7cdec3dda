//! Macros that turn a declaration into code which compiles only while the declaration is true.
//!
//! They put a value into a `Some` before they check its type. Otherwise the compiler would convert
//! it to fit, and a `&Vec<u8>` would pass for a `&[u8]`.

/// `implements!(Point: Copy, Debug)` checks that the type has those traits.
macro_rules! implements {
    ($type:ty: $($trait:path),+) => {
        const _: () = {
            const fn check<T: $($trait +)+>() {}
            check::<$type>();
        };
    };
}

/// `fields!(Point { x: usize, y: usize })` checks the public fields of a struct.
///
/// Users can name all of those fields in a pattern or a literal, so there must be no others. A list
/// that ends with `..` is for a struct that may gain fields.
macro_rules! fields {
    ($type:ty { $($fields:tt)* }) => {
        const _: () = {
            type Checked = $type;
            fields!(@in Checked { $($fields)* });
        };
    };
    (@in $($path:ident)::+ { $($name:ident: $type:ty),* $(,)? }) => {
        fields!(@match $($path)::+ { $($name),* } => $($name: $type),*);
    };
    (@in $($path:ident)::+ { $($name:ident: $type:ty,)* .. }) => {
        fields!(@match $($path)::+ { $($name,)* .. } => $($name: $type),*);
    };
    (@match $pattern:pat => $($name:ident: $type:ty),*) => {
        const _: fn(Checked) = |value| {
            if let Some($pattern) = Some(value) {
                $(
                    let found = Some($name);
                    let _: Option<$type> = found;
                )*
            }
        };
    };
}

/// `variants!(Shape { Dot, Line(usize), Box { side: usize } })` checks the variants of an enum.
///
/// Users can match on all of them without a `_`, so there must be no others. A list that ends with
/// `..` is for an enum that may gain variants.
macro_rules! variants {
    ($type:ty { $($name:ident $(($($tuple:tt)*))? $({ $($fields:tt)* })?),* $(,)? }) => {
        variants!($type { $($name $(($($tuple)*))? $({ $($fields)* })?,)* .. });
        const _: () = {
            type Checked = $type;
            fn check(value: Checked) {
                match value {
                    $(Checked::$name { .. } => {})*
                }
            }
        };
    };
    ($type:ty { $($name:ident $(($($tuple:tt)*))? $({ $($fields:tt)* })?,)* .. }) => {
        const _: () = {
            type Checked = $type;
            $(variants!(@one $name $(($($tuple)*))? $({ $($fields)* })?);)*
        };
    };
    (@one $name:ident) => {
        const _: fn() -> Checked = || Checked::$name;
    };
    (@one $name:ident ($($type:ty),*)) => {
        const _: fn($($type),*) -> Checked = Checked::$name;
    };
    (@one $name:ident { $($fields:tt)* }) => {
        fields!(@in Checked::$name { $($fields)* });
    };
}

/// `functions! { fn quote(text: &str) -> String; }` checks the signatures of free functions.
///
/// For each, it writes a function with that signature which calls the real one.
macro_rules! functions {
    ($(
        fn $name:ident $(<$life:lifetime>)? ($($argument:ident: $type:ty),* $(,)?)
        $(-> $result:ty)?;
    )*) => {
        $(const _: () = {
            fn check $(<$life>)? ($($argument: $type),*) -> Option<($($result)?)> {
                let found = Some($name($($argument),*));
                found
            }
        };)*
    };
}

/// `methods!(impl Board { fn size(&self) -> Size; })` does the same for a type's own functions.
///
/// The functions that it writes are methods of a wrapper, so that lifetimes which are left out
/// follow `self`, as they do in the library.
macro_rules! methods {
    (
        impl<$($life:lifetime)? $($generic:ident $(: $bound:path)?),*> $type:ty
        { $($signatures:tt)* }
    ) => {
        const _: () = {
            struct Wrapper<T>(T);

            impl<$($life)? $($generic $(: $bound)?),*> Wrapper<$type> {
                methods!(@each $type; $($signatures)*);
            }
        };
    };
    (impl $type:ty { $($signatures:tt)* }) => {
        methods!(impl<> $type { $($signatures)* });
    };

    // These take the signatures one at a time, and note whether each is `const`.
    (@each $type:ty;) => {};
    (@each $type:ty; const fn $($rest:tt)*) => { methods!(@next $type; [const] $($rest)*); };
    (@each $type:ty; fn $($rest:tt)*) => { methods!(@next $type; [] $($rest)*); };
    (
        @next $type:ty; [$($const:tt)?] $name:ident
        $(<$($life:lifetime $(,)?)? $($generic:ident $(: $bound:path)?),*>)?
        ($($arguments:tt)*) $(-> $result:ty)?; $($rest:tt)*
    ) => {
        methods!(
            @receiver ($($arguments)*) <$type>::$name,
            [$($const)? fn $name $(<$($life,)? $($generic $(: $bound)?),*>)?] -> ($($result)?)
        );
        methods!(@each $type; $($rest)*);
    };

    // These unwrap `self`, in whichever way the method takes it.
    (@receiver (&$($life:lifetime)? self $(, $($others:tt)*)?) $($rest:tt)*) => {
        methods!(@write [&$($life)? self,] [&self.0,] ($($($others)*)?) $($rest)*);
    };
    (@receiver (&mut self $(, $($others:tt)*)?) $($rest:tt)*) => {
        methods!(@write [&mut self,] [&mut self.0,] ($($($others)*)?) $($rest)*);
    };
    (@receiver (self $(, $($others:tt)*)?) $($rest:tt)*) => {
        methods!(@write [self,] [self.0,] ($($($others)*)?) $($rest)*);
    };
    (@receiver $($rest:tt)*) => { methods!(@write [] [] $($rest)*); };

    (
        @write [$($receiver:tt)*] [$($unwrapped:tt)*] ($($argument:ident: $type:ty),* $(,)?)
        $real:expr, [$($heading:tt)*] -> $result:ty
    ) => {
        $($heading)*($($receiver)* $($argument: $type),*) -> Option<$result> {
            let found = Some($real($($unwrapped)* $($argument),*));
            found
        }
    };
}
