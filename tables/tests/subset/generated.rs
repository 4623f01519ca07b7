//! Random bodies, which reach combinations of types and folds that nobody would think to write.

use fastrand::Rng;

const TYPES: &str = "bool,int8_t,uint8_t,int16_t,uint16_t,int,unsigned,int64_t,uint64_t";
/// The constants at which a fold or a type changes.
const CONSTANTS: &str = "0,1,2,3,8,63,255,256,(-1),(-8),0u,1u,4u,1ul,0x7fffffff,0x80000000,\
    0xffffffff,4294967296,INT32_MIN,INT64_MIN,INT64_MAX,UINT64_MAX,true";
const DIVISORS: &str = "1,2,3,8,8u,8ul,10u,(-1),(-4),0xffffffff,INT64_MIN,UINT64_MAX";
const ARITHMETIC: &str = "+,-,*,&,|,^";
const TESTS: &str = "==,!=,<,<=,>,>=,&&,||";
const FUNCTIONS: &str = "isInt<8>,isInt<32>,isUInt<1>,isUInt<32>,isPowerOf2_32,isMask_64,\
    isShiftedMask_32,Log2_64,Lo_32,Hi_32,SignExtend32<7>,SignExtend64<33>,popcount<uint8_t>,\
    countr_zero<uint16_t>,countr_one<uint64_t>,countl_zero<unsigned>";

/// The variables that a body may use, in the order in which they are declared.
const VARIABLES: [&str; 4] = ["S", "Z", "A", "B"];

/// The body of a transform. The same seed always gives the same one.
pub fn transform(seed: u64) -> String {
    let mut writer = Writer { rng: Rng::with_seed(seed), declared: 2 };
    let mut body = "auto S = N->getSExtValue(); auto Z = N->getZExtValue();".to_owned();
    for name in &VARIABLES[2..] {
        body += &format!(" {} {name} = {};", writer.pick(TYPES), writer.expression(2));
        writer.declared += 1;
    }
    format!("{body} {} {}", writer.statement(2), writer.result())
}

struct Writer {
    rng: Rng,
    /// How many of [`VARIABLES`] are in scope.
    declared: usize,
}

impl Writer {
    /// One item of a list that commas separate.
    fn pick(&mut self, list: &'static str) -> &'static str {
        self.rng.choice(Vec::from_iter(list.split(','))).unwrap()
    }

    fn variable(&mut self) -> &'static str {
        VARIABLES[self.rng.usize(..self.declared)]
    }

    fn expression(&mut self, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else { return self.variable().to_owned() };
        let left = self.expression(depth);
        match self.rng.u8(..12) {
            0 => format!("({}{left})", self.pick("-,~,!")),
            1 | 2 => format!("(({}){left})", self.pick(TYPES)),
            3..=5 => format!("({left} {} {})", self.pick(ARITHMETIC), self.operand(depth)),
            6 => format!("({left} {} {})", self.pick(TESTS), self.operand(depth)),
            7 => {
                let list = if self.rng.bool() { ARITHMETIC } else { TESTS };
                format!("({} {} {left})", self.pick(CONSTANTS), self.pick(list))
            }
            8 => format!("({left} {} {})", self.pick("/,%"), self.pick(DIVISORS)),
            9 => format!("({left} {} ({} & 31))", self.pick("<<,>>"), self.operand(depth)),
            10 => format!("({left} ? {} : {})", self.operand(depth), self.operand(depth)),
            _ => format!("{}({left})", self.pick(FUNCTIONS)),
        }
    }

    fn operand(&mut self, depth: u32) -> String {
        if self.rng.bool() { self.pick(CONSTANTS).to_owned() } else { self.expression(depth) }
    }

    fn statement(&mut self, depth: u32) -> String {
        match (self.rng.u8(..4), depth.checked_sub(1)) {
            (0 | 1, Some(depth)) => {
                let test = self.expression(2);
                let [a, b, c] = [(); 3].map(|()| self.statement(depth));
                format!("if ({test}) {{ {a} {b} }} else {c}")
            }
            (0, None) => self.result(),
            _ => {
                let (name, operator) = (self.variable(), self.pick("=,+=,-=,*=,&=,|=,^="));
                format!("{name} {operator} {};", self.operand(1))
            }
        }
    }

    fn result(&mut self) -> String {
        format!("return CurDAG->getTargetConstant({}, SDLoc(N), MVT::i64);", self.expression(3))
    }
}
